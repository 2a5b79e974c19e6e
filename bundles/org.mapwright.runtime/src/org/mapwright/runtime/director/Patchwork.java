package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/** Stores the receipts of one batch. Those that still hold stay where they are, if they can. */
final class Patchwork {
  /** Each patch costs the next run a read. */
  private static final int MOST_PATCHES = 256;

  private final Spool earlier;
  private final List<Patch> patches = new ArrayList<>();

  /** Some of the earlier bytes, and the place among the new ones where they belong. */
  private static final class Patch {
    final int place;
    final int from;
    int to;

    Patch(int place, int from) {
      this.place = place;
      this.from = from;
    }
  }

  Patchwork(Spool earlier) {
    this.earlier = earlier;
  }

  void keep(int from, int to, int place) {
    Patch last = patches.isEmpty() ? null : patches.get(patches.size() - 1);
    if (last == null || last.place != place || last.to != from) {
      last = new Patch(place, from);
      patches.add(last);
    }
    last.to = to;
  }

  Spool store(Bytes fresh, Bytes earlierBytes, Scratch file) {
    Spool all = new Spool(file);
    if (patches.isEmpty()) {
      all.add(fresh);
    } else if (earlier.file() != file || earlier.blocks() + 2 * patches.size() > MOST_PATCHES) {
      Bytes whole = joined(fresh, earlierBytes, file.spare().take(earlierBytes.size()));
      all.add(whole);
      file.spare().give(whole);
    } else {
      Spool added = new Spool(file);
      added.add(fresh);
      int done = 0;
      for (Patch patch : patches) {
        all.addPart(added, done, patch.place);
        all.addPart(earlier, patch.from, patch.to);
        done = patch.place;
      }
      all.addPart(added, done, fresh.size());
    }
    return all;
  }

  private Bytes joined(Bytes fresh, Bytes earlierBytes, Bytes out) {
    int done = 0;
    for (Patch patch : patches) {
      out.put(fresh.array(), done, patch.place - done)
          .put(earlierBytes.array(), patch.from, patch.to - patch.from);
      done = patch.place;
    }
    return out.put(fresh.array(), done, fresh.size() - done);
  }
}
