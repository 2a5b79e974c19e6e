package org.mapwright.connectors.write;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;

/** The file of one table, in one format. Cells are texts; null is no value. */
public interface TableWriter extends Closeable {
  /** Why the file cannot hold a value as it is; null if it can. Its details lead with the field. */
  @Nullable Failure objection(int field, String cell);

  /** Adds a row to none of whose cells there is an objection. */
  void write(@Nullable String[] cells) throws IOException;

  /** Completes the file. If it is closed without this, it is of no use. */
  default void finish() throws IOException {}

  default long mostRows() {
    return Long.MAX_VALUE;
  }
}
