package org.mapwright.runtime.engine;

import java.util.List;
import org.mapwright.runtime.value.DataType;

/** All that it takes to write the file of one target table, and to read it again. */
public record FileLayout(String table, OutputFormat format, List<Field> fields) {
  /**
   * A field in the job's scope.
   *
   * @param width its places, if the file has fixed widths; otherwise 0
   */
  public record Field(String name, DataType type, int width) {}

  public List<String> names() {
    return fields.stream().map(Field::name).toList();
  }

  /** Where a field of fixed width starts, from 1. After the last, that is where the record ends. */
  public int start(int field) {
    return 1 + fields.subList(0, field).stream().mapToInt(Field::width).sum();
  }
}
