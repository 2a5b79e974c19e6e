package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;

/** The rows that one thread deals at a time. It writes them in one piece, sorted by range. */
final class Hand {
  private static final int NOTE = 4;

  /** The entries of one range; the range after the last has the orphans. */
  record Pile(int range, Scratch.Extent entries) {}

  final Bytes rows = new Bytes(0);

  private final int firstRoot;
  private final int shift;
  private final long limit;
  private final Scratch scratch;
  private final Bytes sorted = new Bytes(0);
  private final int[] sizes;
  private int[] notes = new int[1024];
  private int noted;
  private int lastRecord = -1;
  private boolean repeated;
  private int bytes;
  private List<Pile> piles = new ArrayList<>();

  Hand(int firstRoot, int shift, int ranges, long limit, Scratch scratch) {
    this.firstRoot = firstRoot;
    this.shift = shift;
    this.sizes = new int[ranges + 1];
    this.limit = limit;
    this.scratch = scratch;
  }

  /** Makes an entry of the record at this place of {@link #rows}. Root 0 is none. */
  void add(int record, int root, int parent, int level) {
    if (noted == notes.length) {
      notes = Arrays.copyOf(notes, 2 * noted);
    }
    repeated |= record == lastRecord;
    lastRecord = record;
    notes[noted++] = record;
    notes[noted++] = root;
    notes[noted++] = parent;
    notes[noted++] = level;
    int size = Partitions.RECORD + Bytes.intAt(rows.array(), record);
    sizes[range(root)] += size;
    bytes += size;
    if (bytes > limit) {
      write();
    }
  }

  private int range(int root) {
    return root == 0 ? sizes.length - 1 : (root - firstRoot) >> shift;
  }

  /** Whether any row has made more than one entry. */
  boolean hasRepeated() {
    return repeated;
  }

  List<Pile> finish() {
    lastRecord = -1;
    write();
    List<Pile> written = piles;
    piles = new ArrayList<>();
    return written;
  }

  private void write() {
    int[] ends = new int[sizes.length];
    for (int range = 1; range < sizes.length; range++) {
      ends[range] = ends[range - 1] + sizes[range - 1];
    }
    byte[] in = rows.array();
    byte[] out = sorted.resize(0).room(bytes);
    for (int note = 0; note < noted; note += NOTE) {
      int range = range(notes[note + 1]);
      int at = ends[range];
      int size = Bytes.intAt(in, notes[note]);
      sorted.setInt(at, notes[note + 1]);
      sorted.setInt(at + Partitions.PARENT, notes[note + 2]);
      sorted.setInt(at + Partitions.LEVEL, notes[note + 3]);
      System.arraycopy(in, notes[note], out, at + Partitions.RECORD, size);
      ends[range] = at + Partitions.RECORD + size;
    }
    long position = scratch.append(sorted.resize(bytes)).position();
    for (int range = 0; range < sizes.length; range++) {
      if (sizes[range] > 0) {
        piles.add(
            new Pile(
                range, new Scratch.Extent(position + ends[range] - sizes[range], sizes[range])));
      }
    }
    Arrays.fill(sizes, 0);
    noted = 0;
    bytes = 0;
  }
}
