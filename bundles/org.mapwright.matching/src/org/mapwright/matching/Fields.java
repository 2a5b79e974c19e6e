package org.mapwright.matching;

import java.util.List;
import java.util.function.Predicate;

/** The columns of one table that may be used. */
public record Fields(String table, List<Field> all) {
  public static Fields named(String table, List<String> names) {
    return new Fields(table, names.stream().map(Field::named).toList());
  }

  /** Without the columns that have such names. */
  public Fields without(Predicate<String> unused) {
    return new Fields(table, all.stream().filter(field -> !unused.test(field.name())).toList());
  }
}
