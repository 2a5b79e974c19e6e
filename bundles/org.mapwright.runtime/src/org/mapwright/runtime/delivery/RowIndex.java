package org.mapwright.runtime.delivery;

import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.store.Longs;
import org.mapwright.runtime.store.Regions;

/** Where in a structure's file the rows of each root lie. Roots with none have no entry. */
final class RowIndex {
  private final Structure structure;
  private final int header;

  /** Pairs of a root and the end of its rows, counted from the end of the header. */
  private final Longs entries;

  RowIndex(Structure structure, Regions regions) {
    this.structure = structure;
    this.header = new CsvBuffer(0).row(structure.fieldNames()).bytes().size();
    this.entries = new Longs(regions, 0);
  }

  Structure structure() {
    return structure;
  }

  int header() {
    return header;
  }

  long size() {
    return entries.size() / 2;
  }

  /** The length of all rows so far. */
  long length() {
    return start(size());
  }

  /** Says how long all rows are once the root has added its own. */
  void extend(int root, long length) {
    if (size() > 0 && root(size() - 1) == root) {
      entries.set(entries.size() - 1, length);
    } else if (length > length()) {
      entries.add(root);
      entries.add(length);
    }
  }

  int root(long entry) {
    return (int) entries.get(2 * entry);
  }

  long start(long entry) {
    return entry == 0 ? 0 : end(entry - 1);
  }

  long end(long entry) {
    return entries.get(2 * entry + 1);
  }

  /** The entry of this root, or else of the next that has one. */
  long firstFrom(int root) {
    long low = 0;
    long high = size();
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (root(middle) < root) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
