package org.mapwright.portal.tracking;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Wordings;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.output.EventRecord;

/**
 * One line of {@code events.csv}.
 *
 * @param id its place in the index, from 1
 * @param values a JSON array, or empty; {@code missed} and {@code needs} have a name before theirs
 */
public record Occurrence(
    int id,
    String code,
    String severity,
    String impact,
    String object,
    String key,
    String child,
    String message,
    String map,
    String source,
    String line,
    String values,
    String missed,
    String needs) {
  static final String REJECTS_ROOT = Severity.REJECTS_ROOT.word();

  /** Reads rows of a file with this header. Early runs lack the last three columns. */
  public static Function<CsvRecord, Occurrence> reader(List<String> header) {
    int[] at = EventRecord.HEADER.stream().mapToInt(header::indexOf).toArray();
    return row -> {
      String[] c = new String[at.length];
      Arrays.setAll(c, i -> at[i] < 0 ? "" : plain(row.getField(at[i])));
      return new Occurrence(
          0, c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10], c[11], c[12]);
    };
  }

  /** Takes away the mark that keeps a spreadsheet from seeing a formula. */
  static String plain(String cell) {
    return cell.startsWith("'") && cell.equals(EventRecord.inert(cell.substring(1)))
        ? cell.substring(1)
        : cell;
  }

  /** The name before a JSON array. */
  static String nameIn(String cause) {
    return cause.substring(0, Math.max(0, cause.indexOf('[')));
  }

  /** The texts of the JSON array with which a cell ends. */
  static List<@Nullable String> valuesIn(String cell) {
    List<@Nullable String> values = new ArrayList<>();
    if (!cell.isEmpty()) {
      for (JsonElement value :
          JsonParser.parseString(cell.substring(cell.indexOf('['))).getAsJsonArray()) {
        values.add(value.isJsonNull() ? null : value.getAsString());
      }
    }
    return values;
  }

  public String say(Wordings wordings, String language) {
    return wordings.message(code, message, valuesIn(values), language);
  }

  public String origin() {
    return line.isEmpty() ? source : source + ":" + line;
  }

  public String tone() {
    return tone(severity);
  }

  public static String tone(String severity) {
    return switch (severity) {
      case "info" -> "info";
      case "warning" -> "warn";
      default -> "bad";
    };
  }
}
