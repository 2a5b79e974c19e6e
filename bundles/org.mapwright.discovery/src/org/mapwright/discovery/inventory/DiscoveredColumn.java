package org.mapwright.discovery.inventory;

import java.util.List;
import org.mapwright.runtime.value.DataType;

/**
 * A column. Texts are empty where there is nothing to say.
 *
 * @param type always one that a map can declare
 * @param format the pattern that reads its cells
 * @param comment what its authors wrote about it
 * @param remark what the type leaves unsaid, such as {@code "declared as geography"}
 * @param allowed the only values that it may have, in the standard format
 * @param samples of a column whose rows were read: distinct cells, the most frequent first
 * @param position where a file has it, as a map says so, such as {@code at 3 width 8}
 */
public record DiscoveredColumn(
    String name,
    DataType type,
    String format,
    String comment,
    String remark,
    List<String> allowed,
    List<String> samples,
    String position) {

  public static DiscoveredColumn of(String name, DataType type) {
    return new DiscoveredColumn(name, type, "", "", "", List.of(), List.of(), "");
  }

  public DiscoveredColumn withName(String newName) {
    return new DiscoveredColumn(newName, type, format, comment, remark, allowed, samples, position);
  }

  public DiscoveredColumn withType(DataType newType) {
    return new DiscoveredColumn(name, newType, format, comment, remark, allowed, samples, position);
  }

  public DiscoveredColumn optional(boolean optional) {
    return withType(type.optional(optional));
  }

  public DiscoveredColumn withFormat(String newFormat) {
    return new DiscoveredColumn(name, type, newFormat, comment, remark, allowed, samples, position);
  }

  public DiscoveredColumn withComment(String newComment) {
    return new DiscoveredColumn(name, type, format, newComment, remark, allowed, samples, position);
  }

  /** Adds to the remark. */
  public DiscoveredColumn remarking(String more) {
    String all = remark.isEmpty() || more.isEmpty() ? remark + more : remark + "; " + more;
    return new DiscoveredColumn(name, type, format, comment, all, allowed, samples, position);
  }

  public DiscoveredColumn withAllowed(List<String> values) {
    return new DiscoveredColumn(
        name, type, format, comment, remark, List.copyOf(values), samples, position);
  }

  public DiscoveredColumn withPosition(String clauses) {
    return new DiscoveredColumn(name, type, format, comment, remark, allowed, samples, clauses);
  }

  public DiscoveredColumn withSamples(List<String> values) {
    return new DiscoveredColumn(
        name, type, format, comment, remark, allowed, List.copyOf(values), position);
  }
}
