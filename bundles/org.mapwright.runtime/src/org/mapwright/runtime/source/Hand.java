package org.mapwright.runtime.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/** The rows that one thread deals at a time. It writes them in one piece, sorted by pile. */
final class Hand {
  /** In place of a root: the row has none. */
  static final int ORPHAN = 0;

  /** In place of a root: the row is only to be kept. */
  static final int ASIDE = -1;

  private static final int NOTE = 4 * Integer.BYTES;

  /** What was written at once, with the end of each pile in it. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  record Piece(Scratch.Extent whole, int[] ends) {
    /** Adds the entries of the piles from one up to another, if there are any. */
    void addTo(Spool spool, int from, int to) {
      if (ends[to - 1] > ends[from - 1]) {
        spool.add(
            new Scratch.Extent(whole.position() + ends[from - 1], ends[to - 1] - ends[from - 1]));
      }
    }
  }

  record Dealt(List<Piece> pieces, boolean repeats) {}

  final Bytes rows;
  private final Deal deal;
  private final Scratch scratch;
  private final int[] sizes;
  private final Bytes notes;
  private final List<Piece> pieces = new ArrayList<>();
  private int lastRecord = -1;
  private boolean repeats;
  private int bytes;

  Hand(Bytes rows, Deal deal, Scratch scratch) {
    this.rows = rows;
    this.deal = deal;
    this.scratch = scratch;
    this.notes = scratch.spare().take(rows.size() / 2);
    this.sizes = new int[deal.piles()];
  }

  /** Makes an entry of the record at this place of {@link #rows}. */
  void add(int record, int root, int parent, int level) {
    boolean repeat = record == lastRecord;
    repeats |= repeat;
    lastRecord = record;
    // As the entry starts, and then where its record is.
    notes.putLongs(
        (long) root << 32 | Entry.tag(level, repeat) & 0xFFFF_FFFFL, (long) record << 32 | parent);
    int size = Entry.RECORD + Bytes.intAt(rows.array(), record);
    sizes[deal.pile(root)] += size;
    bytes += size;
    if (bytes > deal.limit()) {
      write();
    }
  }

  Dealt finish() {
    write();
    scratch.spare().give(notes);
    return new Dealt(pieces, repeats);
  }

  private void write() {
    if (bytes == 0) {
      return;
    }
    int[] ends = new int[sizes.length];
    for (int pile = 1; pile < sizes.length; pile++) {
      ends[pile] = ends[pile - 1] + sizes[pile - 1];
    }
    Bytes sorted = scratch.spare().take(bytes);
    byte[] out = sorted.room(bytes);
    for (int note = 0; note < notes.size(); note += NOTE) {
      place(note, out, ends);
    }
    pieces.add(new Piece(scratch.append(sorted.resize(bytes)), ends));
    scratch.spare().give(sorted);
    Arrays.fill(sizes, 0);
    notes.resize(0);
    bytes = 0;
  }

  private void place(int note, byte[] out, int[] ends) {
    long tagAndRoot = Bytes.longAt(notes.array(), note);
    long parentAndRecord = Bytes.longAt(notes.array(), note + Long.BYTES);
    int pile = deal.pile((int) (tagAndRoot >> 32));
    int at = ends[pile];
    int record = (int) (parentAndRecord >> 32);
    int size = Bytes.intAt(rows.array(), record);
    Bytes.setLong(out, at, tagAndRoot);
    Bytes.setLong(out, at + Entry.PARENT, parentAndRecord);
    System.arraycopy(rows.array(), record, out, at + Entry.RECORD, size);
    ends[pile] = at + Entry.RECORD + size;
  }
}
