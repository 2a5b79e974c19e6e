package org.mapwright.portal.translations;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.portal.access.Passes;
import org.mapwright.portal.maps.Translation;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.web.Reply;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;

/**
 * Takes a translation to Excel and back. The workbook names the rows that it started from, so what
 * comes back counts as the edits of its reader, and undoes nothing that others did meanwhile.
 */
public record RoundTrip(Database database) {
  static final int MOST_ROWS = 200_000;

  private static final Pattern VERSION = Pattern.compile("\\(version ([0-9a-f]{12})\\)");
  private static final Gson GSON = new Gson();

  Reply.Content export(Translation set, Progress progress) {
    List<List<String>> rows = progress.sheet().rows();
    String json = GSON.toJson(rows);
    String version = Passes.hash(set.id() + set.names() + json).substring(0, 12);
    database.update("INSERT OR IGNORE INTO handed_out VALUES (?, ?, ?)", version, set.id(), json);
    Set<@Nullable List<String>> shown = new HashSet<>();
    return out -> {
      WorkbookWriter book = new WorkbookWriter(out);
      List<String> titles = new ArrayList<>(set.names());
      titles.add("Times missed (version " + version + ")");
      book.sheetOfTexts(
          "Translation",
          titles,
          titles.stream().mapToInt(title -> Math.max(24, title.length() + 6)).toArray());
      for (Progress.Missed missed : progress.missed()) {
        shown.add(missed.stored());
        List<Object> cells =
            new ArrayList<>(Objects.requireNonNullElse(missed.stored(), missed.row()));
        cells.add(missed.events());
        book.row(cells, "FFF0C9");
      }
      for (List<String> row : rows) {
        if (!shown.contains(row)) {
          book.row(row);
        }
      }
      book.close();
    };
  }

  /**
   * The edits that a file stands for. One that is not from the Portal only adds and fills rows.
   *
   * @param removing whether rows that the reader deleted are to be removed
   */
  List<Edit> read(Path file, Translation set, boolean removing) {
    Columns columns = new Columns(set.columns());
    FoundTable table = table(file, set);
    Sheet base = new Sheet(columns, base(table, set));
    Set<List<String>> gone = new LinkedHashSet<>(base.rows());
    List<Edit> edits = new ArrayList<>();
    for (List<String> row : rows(table, set)) {
      // Of a key that the file has twice, only the first is an edit of the old row.
      List<String> was = base.find(row).filter(gone::remove).orElse(null);
      if (!row.equals(was) && (was != null || !columns.isToDo(row))) {
        edits.add(new Edit(was, row));
      }
    }
    if (removing) {
      edits.addAll(0, gone.stream().map(row -> new Edit(row, null)).toList());
    }
    return edits;
  }

  private static FoundTable table(Path file, Translation set) {
    List<FoundTable> tables = DataFiles.tables(file);
    return tables.stream()
        .filter(
            it ->
                it.columns().stream()
                    .anyMatch(column -> column.name().equalsIgnoreCase(set.names().get(0))))
        .findFirst()
        .orElse(tables.get(0));
  }

  private List<List<String>> base(FoundTable table, Translation set) {
    return table.columns().stream()
        .flatMap(column -> VERSION.matcher(column.name()).results())
        .findFirst()
        .flatMap(
            version ->
                database.first(
                    "SELECT rows FROM handed_out WHERE version = ? AND value_set = ?",
                    row ->
                        Stream.of(GSON.fromJson(row.getString(1), String[][].class))
                            .map(List::of)
                            .toList(),
                    version.group(1),
                    set.id()))
        .filter(rows -> rows.stream().allMatch(row -> row.size() == set.columns().size()))
        .orElse(List.of());
  }

  private static List<List<String>> rows(FoundTable table, Translation set) {
    List<List<String>> rows = new ArrayList<>();
    new InputFiles(null, List.of(), new FileTables())
        .eachRow(
            table.path(),
            table.sheet(),
            null,
            set.columns(),
            row -> {
              List<String> cells =
                  IntStream.range(0, set.columns().size())
                      .mapToObj(i -> Values.text(row.text(i)))
                      .toList();
              if (!cells.stream().allMatch(String::isEmpty)) {
                rows.add(cells);
              }
              if (rows.size() > MOST_ROWS) {
                throw new Refusal(
                    "The file has more than "
                        + Figures.count(MOST_ROWS, "row")
                        + ", which is the limit.");
              }
            });
    return rows;
  }
}
