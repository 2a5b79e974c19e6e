package org.mapwright.project;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.excel.EditableSheet;
import org.mapwright.connectors.report.WorkbookWriter;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.ValueSetChecks;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;

/**
 * How a translation's rows are kept: as text in any encoding, or in a workbook.
 *
 * @param path as the map names it
 */
public record TranslationFile(
    String path, @Nullable String sheet, @Nullable String encoding, List<Column> columns) {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** The rows as they were saved when the file was opened. */
  public interface Saved {
    /** The cells in the order of the set's columns. */
    List<List<String>> rows();

    /** Whether the file's encoding has all characters of a text. */
    boolean canHold(String text);

    /** Takes what each of {@link #rows} is to be, with null for none, and then the rows to add. */
    void replace(List<@Nullable List<String>> wanted);
  }

  /** Empty unless the set is a translation in delimited text or a workbook, under a fixed name. */
  public static Optional<TranslationFile> of(ValueSet set) {
    if (set.getKind() != ValueSetKind.TRANSLATION
        || set.isJava()
        || set.getDatabase() != null
        || !Stream.of(set.getFile(), set.getSheet())
            .allMatch(name -> name == null || name instanceof TextLiteral)) {
      return Optional.empty();
    }
    return Optional.of(
            new TranslationFile(
                set.getFile() instanceof TextLiteral name
                    ? name.getValue()
                    : Models.translationFile(set),
                set.getSheet() instanceof TextLiteral name ? name.getValue() : null,
                set.getEncoding(),
                columnsOf(set)))
        .filter(file -> !file.path.matches("(?i).*\\.(xls|xml|jsonl?|ndjson|parquet|gz|zip)"));
  }

  public static List<Column> columnsOf(ValueSet set) {
    Place place = new Place(Workspace.fileOf(set), Models.line(set));
    return set.getColumns().stream()
        .map(
            column ->
                new Column(
                    column.getName(),
                    DeclaredTypes.data(column),
                    Objects.toString(column.getFormat(), Format.STANDARD),
                    ValueSetChecks.role(column),
                    place))
        .toList();
  }

  private List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  /** Reads the set's file, or a copy of it. One that is not there has no rows. */
  public Saved open(Path file) {
    return FileKind.of(file) == FileKind.WORKBOOK
        ? new InWorkbook(this, file)
        : new InText(this, file);
  }

  private static final class InText implements Saved {
    private final Path file;
    private final String path;
    private final Charset charset;
    private final String mark;
    private final String text;
    private final ValueSetFile table;

    InText(TranslationFile set, Path file) {
      this.file = file;
      this.path = set.path;
      charset = DataFiles.charset(file, set.encoding);
      String whole = Files.exists(file) ? ProjectFiles.text(file, charset) : "";
      // A byte order mark stays, as Excel needs it to see the encoding.
      mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
      text = whole.substring(mark.length());
      table = new ValueSetFile(path, text, set.names());
    }

    @Override
    public List<List<String>> rows() {
      return table.rows();
    }

    @Override
    public boolean canHold(String cell) {
      return new String(cell.getBytes(charset), charset).equals(cell);
    }

    @Override
    public void replace(List<@Nullable List<String>> wanted) {
      Change change = wanted.isEmpty() ? table.addRows(List.of()) : table.setRows(wanted);
      ProjectFiles.replace(file, (mark + change.applyTo(path, text)).getBytes(charset));
    }
  }

  private static final class InWorkbook implements Saved {
    private final TranslationFile set;
    private final Path file;
    private final @Nullable EditableSheet sheet;

    InWorkbook(TranslationFile set, Path file) {
      this.set = set;
      this.file = file;
      sheet =
          Files.exists(file)
              ? new EditableSheet(
                  new TableFile(file, null, set.sheet, InputFiles.wanted(set.columns)))
              : null;
    }

    @Override
    public List<List<String>> rows() {
      return sheet == null ? List.of() : sheet.rows();
    }

    @Override
    public boolean canHold(String cell) {
      return true;
    }

    @Override
    public void replace(List<@Nullable List<String>> wanted) {
      ProjectFiles.replace(file, sheet == null ? newWorkbook(wanted) : sheet.with(wanted));
    }

    private byte[] newWorkbook(List<@Nullable List<String>> rows) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (WorkbookWriter book = new WorkbookWriter(bytes)) {
        book.sheetOfTexts(Objects.toString(set.sheet, "Translation"), set.names());
        for (List<String> row : rows.stream().filter(Objects::nonNull).toList()) {
          book.row(row);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return bytes.toByteArray();
    }
  }
}
