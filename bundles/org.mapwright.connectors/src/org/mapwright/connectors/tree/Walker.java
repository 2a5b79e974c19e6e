package org.mapwright.connectors.tree;

import java.io.IOException;

/** Goes through a document in steps. */
interface Walker {
  int DEEPEST = 100;

  /** False at the end. */
  boolean step(Visitor visitor) throws IOException;

  /** Where the current element starts. */
  int line();

  static IOException tooDeep() {
    return new IOException("it is nested more than 100 deep, which is the limit");
  }
}
