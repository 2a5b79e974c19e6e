package org.mapwright.connectors.tree;

import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Kind;

/** The values that one element has for some columns: a row's own, or those that its rows share. */
final class Gathered {
  final @Nullable String[] texts;
  final @Nullable Kind[] kinds;
  @Nullable String fault;

  /** The columns that may still get a value. */
  int awaited;

  /** Whether rows went on without waiting for the rest. */
  boolean abandoned;

  Gathered(int columns, int awaited) {
    texts = new String[columns];
    kinds = new Kind[columns];
    this.awaited = awaited;
  }

  /** Copies what an element around this one has, for the columns that are anchored at its level. */
  void adopt(Gathered outer, int[] anchors, int level) {
    fault = fault == null ? outer.fault : fault;
    for (int column = 0; column < outer.texts.length; column++) {
      if (anchors[column] == level) {
        texts[column] = outer.texts[column];
        kinds[column] = outer.kinds[column];
      }
    }
  }
}
