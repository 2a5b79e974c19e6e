package org.mapwright.runtime.output;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Place;

/**
 * An event as it is reported.
 *
 * @param object the root object's type; the child's or the table's name for a row with no root
 * @param child the way from the root to the child that fired it
 * @param source the file of the source row; empty if there is none
 */
public record EventRecord(
    EventType type,
    String object,
    String key,
    String child,
    String message,
    Place place,
    String source,
    int line) {
  public static final List<String> HEADER =
      List.of(
          "code",
          "severity",
          "impact",
          "object",
          "key",
          "child",
          "message",
          "map",
          "source",
          "line");

  public List<@Nullable Object> cells() {
    return Arrays.asList(
        type.code(),
        type.severity().word(),
        type.impact(),
        object,
        inert(key),
        inert(child),
        inert(message),
        place.toString(),
        inert(source),
        source.isEmpty() ? null : Long.valueOf(line));
  }

  /** People open reports in a spreadsheet, which must not take source data for a formula. */
  public static @Nullable String inert(String text) {
    if (text.isEmpty()) {
      return null;
    }
    boolean formula = "=+-@\t\r".indexOf(text.charAt(0)) >= 0 && !text.matches("[-+]?[0-9.]+");
    return formula ? "'" + text : text;
  }

  @Override
  public String toString() {
    return type.code()
        + " ("
        + type.severity().word()
        + "): "
        + message
        + " ["
        + place
        + (source.isEmpty() ? "" : ", " + source + ":" + line)
        + "]";
  }
}
