package org.mapwright.project;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.views.Address;
import org.mapwright.model.Job;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.value.Refusal;

/**
 * The rows of a value set that a CSV file holds, and edits that touch only one row of that file.
 * Its separator, its line ends and its other columns stay as they are.
 */
public final class ValueSetFile {
  private static final String SEPARATORS = ",;\t|";

  private static final int SEARCHED_LINES = 200;

  private final String path;
  private final List<String> columns;
  private final Lines lines;
  private final char separator;
  private final List<String> header;
  private final List<CsvRecord> records;

  /**
   * An empty text is a file that is yet to be written.
   *
   * @throws Refusal if no line at the top names the columns
   */
  public ValueSetFile(String path, String text, List<String> columns) {
    this.path = path;
    this.columns = columns;
    this.lines = new Lines(text);
    List<String> top = text.lines().limit(SEARCHED_LINES).toList();
    int title =
        IntStream.range(0, top.size()).filter(i -> isHeader(top.get(i))).findFirst().orElse(0);
    this.separator = separatorIn(top.isEmpty() ? "" : top.get(title));
    List<CsvRecord> all =
        parse(text).stream().filter(row -> row.getStartingLineNumber() > title).toList();
    this.header = all.isEmpty() ? columns : all.get(0).getFields();
    this.records = all.stream().skip(1).toList();
    for (String column : columns) {
      if (position(column) < 0) {
        throw new Refusal("the first line of " + path + " has no column " + column);
      }
    }
  }

  private static char separatorIn(String line) {
    return SEPARATORS
        .chars()
        .mapToObj(sign -> (char) sign)
        .max(Comparator.comparingLong(sign -> line.chars().filter(it -> it == sign).count()))
        .orElseThrow();
  }

  /** A run passes over a title above the header, and so must this. */
  private boolean isHeader(String line) {
    List<String> names =
        List.of(line.replace("\"", "").split(Pattern.quote("" + separatorIn(line)), -1));
    return columns.stream()
        .allMatch(column -> names.stream().map(String::strip).anyMatch(column::equalsIgnoreCase));
  }

  /** The set's file from the project's folder, if it is one of UTF-8 text with a fixed name. */
  public static Optional<String> pathOf(LiveModel model, Address address) {
    return model.analysis().maps().all().stream()
        .filter(map -> map.name().equals(address.map()))
        .flatMap(map -> map.all(ValueSet.class).stream())
        .filter(set -> address.name().equals(set.getName()))
        .findFirst()
        .flatMap(set -> pathOf(model.analysis(), set));
  }

  private static Optional<String> pathOf(Analysis analysis, ValueSet set) {
    return fileOf(analysis, set)
        .filter(path -> !set.isJava() && set.getEncoding() == null && set.getSheet() == null)
        .filter(path -> set.getDatabase() == null)
        .filter(path -> !path.toLowerCase(Locale.ROOT).matches(".*\\.xls."));
  }

  private static Optional<String> fileOf(Analysis analysis, ValueSet set) {
    if (set.getFile() instanceof TextLiteral name) {
      String input = analysis.maps().jobs().stream().findFirst().map(Job::getInput).orElse("in");
      return Optional.of(
          (set.getKind() == ValueSetKind.DYNAMIC ? input + "/" : "") + name.getValue());
    }
    return set.getFile() == null && set.getKind() == ValueSetKind.TRANSLATION
        ? Optional.of(Models.translationFile(set))
        : Optional.empty();
  }

  /** The saved text; empty if there is no such file. */
  public static String read(Path file) {
    return Files.exists(file) ? ProjectFiles.text(file) : "";
  }

  private List<CsvRecord> parse(String text) {
    try (Stream<CsvRecord> all =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .ofCsvRecord(text)
            .stream()) {
      return all.toList();
    } catch (CsvParseException e) {
      throw new Refusal(path + " cannot be read as CSV: " + e.getMessage(), e);
    }
  }

  private int position(String column) {
    return IntStream.range(0, header.size())
        .filter(i -> header.get(i).strip().equalsIgnoreCase(column))
        .findFirst()
        .orElse(-1);
  }

  /** The cells in the order of the set's columns. */
  public List<List<String>> rows() {
    List<Integer> positions = columns.stream().map(this::position).toList();
    return records.stream()
        .map(
            row ->
                positions.stream()
                    .map(at -> at < row.getFieldCount() ? row.getField(at) : "")
                    .toList())
        .toList();
  }

  public Change setCell(int row, int column, String value) {
    return new Change("Change a value", edit(row, Map.of(column, value)));
  }

  /** Takes what each of {@link #rows} is to be, with null for none, and then the rows to add. */
  public Change setRows(List<@Nullable List<String>> wanted) {
    List<List<String>> rows = rows();
    List<Edit> edits = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<String> cells = wanted.get(row);
      if (cells == null) {
        edits.addAll(removeRow(row).edits());
      } else if (!cells.equals(rows.get(row))) {
        edits.add(
            edit(
                row,
                IntStream.range(0, cells.size())
                    .boxed()
                    .collect(Collectors.toMap(i -> i, cells::get))));
      }
    }
    List<List<String>> added = wanted.stream().skip(rows.size()).filter(Objects::nonNull).toList();
    if (!added.isEmpty()) {
      edits.addAll(addRows(added).edits());
    }
    return new Change("Change rows", edits);
  }

  private Edit edit(int row, Map<Integer, String> values) {
    Span span = span(row);
    List<String> cells = new ArrayList<>(records.get(row).getFields());
    cells.addAll(Collections.nCopies(Math.max(0, header.size() - cells.size()), ""));
    values.forEach((column, value) -> cells.set(position(columns.get(column)), value));
    return Edit.between(
        path, span.offset(), span.in(lines.text()).replaceFirst("[\r\n]+$", ""), spell(cells));
  }

  public Change addRows(List<List<String>> rows) {
    String text = lines.text();
    StringBuilder added =
        new StringBuilder(
            text.isBlank()
                ? spell(header) + lines.separator()
                : text.endsWith("\n") ? "" : lines.separator());
    for (List<String> row : rows) {
      if (row.size() != columns.size()) {
        throw new Refusal("a row has " + columns.size() + " cells here, not " + row.size());
      }
      List<String> cells = new ArrayList<>(Collections.nCopies(header.size(), ""));
      IntStream.range(0, row.size()).forEach(i -> cells.set(position(columns.get(i)), row.get(i)));
      added.append(spell(cells)).append(lines.separator());
    }
    return new Change("Add rows", Edit.insert(path, text.length(), added.toString()));
  }

  public Change removeRow(int row) {
    return new Change("Remove a row", new Edit(span(row), ""));
  }

  /** Up to the start of the next row. */
  private Span span(int row) {
    if (row >= records.size()) {
      throw new Refusal(path + " no longer has a row " + (row + 1));
    }
    return Span.between(
        path, start(row), row + 1 < records.size() ? start(row + 1) : lines.text().length());
  }

  private int start(int row) {
    return lines.start((int) records.get(row).getStartingLineNumber() - 1);
  }

  private String spell(List<String> cells) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
      csv.writeRecord(cells);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replaceFirst("\r\n$", "");
  }
}
