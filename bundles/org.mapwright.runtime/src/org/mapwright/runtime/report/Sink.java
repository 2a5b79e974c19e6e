package org.mapwright.runtime.report;

import org.mapwright.runtime.store.Bytes;

/** Takes an attempt's CSV text, one piece at a time and in order. */
public interface Sink extends AutoCloseable {
  Sink DISCARD = new Sink() {};

  default void rows(int structure, Bytes csv) {}

  default void events(Bytes csv) {}

  default void annex(Annex annex, Bytes csv) {}

  @Override
  default void close() {}
}
