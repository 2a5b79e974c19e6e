package org.mapwright.runtime.engine;

/** What a slot holds in place of a value. A slot that holds null is not computed yet. */
enum Marker {
  NULL,
  /** An event has said why there is no value. */
  FAILED,
  COMPUTING
}
