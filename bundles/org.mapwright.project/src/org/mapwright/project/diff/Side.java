package org.mapwright.project.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.connectors.write.WrittenTable;
import org.mapwright.runtime.output.OutputFile;
import org.mapwright.runtime.output.RawRow;
import org.mapwright.runtime.output.RawRows;
import org.mapwright.runtime.value.Refusal;

/**
 * One file of a pair, as CSV in the spelling of Mapwright's output.
 *
 * @param shown the file as the user knows it; null, like {@code csv}, if this side lacks it
 */
record Side(@Nullable Path shown, @Nullable Path csv, List<String> header) {
  /** A file in another format, or with another separator, is rewritten into {@code work} first. */
  static Side of(@Nullable Path file, Path work) {
    if (file == null) {
      return new Side(null, null, List.of());
    }
    if (String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".csv")
        && !hasOtherSeparator(file)) {
      try (RawRows rows = new RawRows(file)) {
        return new Side(file, file, rows.header());
      }
    }
    FoundTable table = DataFiles.tables(file).get(0);
    List<String> header = table.columns().stream().map(FoundColumn::name).toList();
    try (Stream<FoundRow> rows = table.rows()) {
      return rewritten(file, header, rows.map(row -> cells(row, file))::forEach, work);
    }
  }

  /** A file that a run has written in another format. */
  static Side of(WrittenTable table, Path work) {
    return rewritten(table.path(), table.layout().names(), table::each, work);
  }

  private static Side rewritten(
      Path file, List<String> header, Consumer<Consumer<List<@Nullable String>>> rows, Path work) {
    try {
      Path csv = Files.createTempFile(work, "table", ".csv");
      OutputFile.writeCsv(csv, header, sink -> rows.accept(sink::accept));
      return new Side(file, csv, header);
    } catch (IOException e) {
      throw Refusal.of("cannot use the temporary folder", e);
    }
  }

  private static boolean hasOtherSeparator(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String first = new String(in.readNBytes(1 << 12), UTF_8).lines().findFirst().orElse("");
      // A zero byte is half a character of UTF-16.
      return first.indexOf(0) >= 0
          || (first.indexOf(',') < 0 && first.chars().anyMatch(c -> ";\t|".indexOf(c) >= 0));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  private static List<@Nullable String> cells(FoundRow row, Path file) {
    if (row.problem() != null) {
      throw new Refusal(file + ":" + row.number() + ": " + row.problem());
    }
    return row.cells();
  }

  int[] positions(List<String> fields) {
    return fields.stream().mapToInt(header::indexOf).toArray();
  }

  /** Splits a row, and refuses it unless it has a cell for each field. */
  RawRow split(RawRow row) {
    if (row.width() != header.size()) {
      throw new Refusal(
          shown
              + ": row "
              + row.number()
              + " has "
              + row.width()
              + " cells, but the header has "
              + header.size());
    }
    return row;
  }

  /** Gives each row to the action, until that returns false. */
  void each(Predicate<RawRow> action) {
    if (csv != null) {
      try (RawRows rows = new RawRows(csv)) {
        RawRow row = rows.next();
        while (row != null && action.test(split(row))) {
          row = rows.next();
        }
      }
    }
  }

  long size() {
    return csv == null ? 0 : csv.toFile().length();
  }
}
