package org.mapwright.runtime.output;

import com.google.gson.JsonArray;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Cause;
import org.mapwright.runtime.engine.EventType;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.value.Values;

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
    int line,
    List<@Nullable Object> values,
    @Nullable Cause cause) {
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
          "line",
          "values",
          "missed",
          "needs");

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
        source.isEmpty() ? null : Long.valueOf(line),
        values.isEmpty() ? null : json(values),
        cause(Cause.Kind.MISSED),
        cause(Cause.Kind.NEEDS));
  }

  private @Nullable String cause(Cause.Kind kind) {
    return cause == null || cause.kind() != kind ? null : spell(cause.name(), cause.values());
  }

  /** A {@link Cause}, as in {@code Countries["XX"]}. */
  public static String spell(String name, List<?> values) {
    return Values.text(inert(name + json(values)));
  }

  private static String json(List<?> values) {
    JsonArray texts = new JsonArray(values.size());
    values.forEach(value -> texts.add(value == null ? null : Values.brief(value)));
    return texts.toString();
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
