package org.mapwright.matching;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;

/**
 * What is known of a column.
 *
 * @param description empty if there is none
 * @param type null if it is not known; a size counts as a limit
 * @param values a sample, without nulls
 */
public record Field(String name, String description, @Nullable DataType type, List<String> values) {
  public static Field named(String name) {
    return typed(name, null);
  }

  public static Field typed(String name, @Nullable DataType type) {
    return new Field(name, "", type, List.of());
  }
}
