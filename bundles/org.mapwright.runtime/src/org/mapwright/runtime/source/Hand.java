package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;

/** The rows that one thread deals at a time. It writes them in one piece, sorted by range. */
final class Hand {
  private static final int NOTE = 4 * Integer.BYTES;

  /** The entries of one range; the range after the last has the orphans. */
  record Pile(int range, Scratch.Extent entries) {}

  final Bytes rows;

  private final int firstRoot;
  private final int shift;
  private final long limit;
  private final Scratch scratch;

  private final int[] sizes;
  private final Bytes notes;

  private int lastRecord = -1;
  private boolean repeated;
  private int bytes;
  private final List<Pile> piles = new ArrayList<>();

  Hand(Bytes rows, int firstRoot, int shift, int ranges, long limit, Scratch scratch) {
    this.rows = rows;
    this.notes = scratch.spare().take(rows.size() / 2);
    this.firstRoot = firstRoot;
    this.shift = shift;
    this.sizes = new int[ranges + 1];
    this.limit = limit;
    this.scratch = scratch;
  }

  /** Makes an entry of the record at this place of {@link #rows}. Root 0 is none. */
  void add(int record, int root, int parent, int level) {

    repeated |= record == lastRecord;
    lastRecord = record;
    // The root and the parent, as an entry starts; then the level and the record.
    notes.putLongs((long) parent << 32 | root, (long) record << 32 | level);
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
    write();
    scratch.spare().give(notes);
    scratch.spare().give(rows);
    return piles;
  }

  private void write() {
    int[] ends = new int[sizes.length];
    for (int range = 1; range < sizes.length; range++) {
      ends[range] = ends[range - 1] + sizes[range - 1];
    }
    Bytes sorted = scratch.spare().take(bytes);
    sort(sorted.room(bytes), ends);
    long position = scratch.append(sorted.resize(bytes)).position();
    scratch.spare().give(sorted);
    for (int range = 0; range < sizes.length; range++) {
      if (sizes[range] > 0) {
        piles.add(
            new Pile(
                range, new Scratch.Extent(position + ends[range] - sizes[range], sizes[range])));
      }
    }
    Arrays.fill(sizes, 0);
    notes.resize(0);
    bytes = 0;
  }

  private void sort(byte[] out, int[] ends) {
    for (int note = 0; note < notes.size(); note += NOTE) {
      place(Bytes.longAt(notes.array(), note), Bytes.longAt(notes.array(), note + 8), out, ends);
    }
  }

  private void place(long rootAndParent, long levelAndRecord, byte[] out, int[] ends) {
    int range = range((int) rootAndParent);
    int at = ends[range];
    int record = (int) (levelAndRecord >>> 32);
    int size = Bytes.intAt(rows.array(), record);
    Bytes.setLong(out, at, rootAndParent);
    Bytes.setLong(out, at + Partitions.LEVEL, levelAndRecord);
    System.arraycopy(rows.array(), record, out, at + Partitions.RECORD, size);
    ends[range] = at + Partitions.RECORD + size;
  }
}
