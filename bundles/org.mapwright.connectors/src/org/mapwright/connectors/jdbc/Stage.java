package org.mapwright.connectors.jdbc;

/** How much of each row is written. */
enum Stage {
  WHOLE,
  /** Rows that refer to each other in a circle go in without those references, */
  OPEN,
  /** and get them once all are there. */
  CLOSING
}
