package org.mapwright.project.diff;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows that differ in one way.
 *
 * @param first as many of them as the limit allows, in the order of their file
 */
public record Rows(long count, List<Row> first) {
  /**
   * A row that differs.
   *
   * @param number its place in the later file, or if it was removed in the earlier; the header is 1
   * @param key the values of the key's fields; of all fields, if there is no key
   * @param fields those that changed, or all of a row that was added or removed
   */
  public record Row(long number, List<@Nullable String> key, List<Comparison.Figure> fields) {
    public String keyText() {
      return key.stream()
          .map(part -> Objects.toString(part, ""))
          .collect(Collectors.joining(" | "));
    }

    /** The later value of a field, or else the earlier; empty if it has neither. */
    public String value(String field) {
      return fields.stream()
          .filter(each -> each.name().equals(field))
          .map(each -> Objects.toString(each.after(), Objects.toString(each.before(), "")))
          .findFirst()
          .orElse("");
    }
  }

  /** How many are counted and not named. */
  public long more() {
    return count - first.size();
  }
}
