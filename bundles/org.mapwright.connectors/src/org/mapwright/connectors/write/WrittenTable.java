package org.mapwright.connectors.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.FileTables;
import org.mapwright.connectors.tree.TreeReader;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.OutputFormat;
import org.mapwright.runtime.engine.OutputFormat.Form;
import org.mapwright.runtime.engine.OutputFormat.Option;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** A file that {@link TableOutput} has written, as the ordinary readers see it. */
public record WrittenTable(Path path, FileLayout layout) {
  /**
   * Gives each row to the action, in the standard spelling. Refuses a file that has been spoilt.
   */
  public void each(Consumer<List<@Nullable String>> action) {
    List<TableFile.Wanted> columns =
        IntStream.range(0, layout.fields().size()).mapToObj(this::column).toList();
    List<Format> formats = columns.stream().map(TableFile.Wanted::format).toList();
    InputFiles.eachRow(
        path.toString(),
        open(columns),
        row -> {
          @Nullable String[] cells = new String[formats.size()];
          Arrays.setAll(cells, field -> standard(row.text(field), field, formats.get(field)));
          action.accept(Arrays.asList(cells));
        });
  }

  private @Nullable String standard(@Nullable String cell, int number, Format format) {
    FileLayout.Field field = layout.fields().get(number);
    if (cell == null || field.type().kind() == Kind.TEXT) {
      return cell;
    }
    try {
      Object value = field.type().optional().fit(format.read(cell));
      return value == null ? null : Values.text(value);
    } catch (Failure failure) {
      throw new Refusal(path + ": " + failure.describe(field.name()), failure);
    }
  }

  private TableFile.Wanted column(int number) {
    FileLayout.Field field = layout.fields().get(number);
    Position position = Position.BY_NAME;
    if (layout.format().form().isFixed()) {
      position =
          new Position(layout.start(number), field.width(), Position.Storage.TEXT, 0, null, null);
    } else if (layout.format().form() == Form.CSV) {
      position = Position.cell(number + 1);
    }
    Kind kind = field.type().kind();
    return new TableFile.Wanted(field.name(), kind, layout.format().pattern(kind), position);
  }

  private TableReader open(List<TableFile.Wanted> columns) {
    OutputFormat format = layout.format();
    TableFile file = new TableFile(path, format.charset().name(), null, columns, clauses());
    try {
      // JSON Lines may have any extension.
      return format.form() == Form.JSONL
          ? TreeReader.open(file, FileKind.JSON_LINES)
          : new FileTables().open(file);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  /** What a Source Map would say of the file. */
  private Layout clauses() {
    OutputFormat format = layout.format();
    Form form = format.form();
    Set<Layout.Option> options =
        EnumSet.of(form.isFixed() ? Layout.Option.FIXED : Layout.Option.BROWSING);
    if (form == Form.FIXED_BYTES) {
      options.add(Layout.Option.BYTES);
    }
    // From a header in quotes, the reader would conclude that "" stands for null.
    boolean delimited = form == Form.CSV;
    if (delimited) {
      options.add(Layout.Option.HEADLESS);
    }
    int count = layout.fields().size();
    int width = form.isFixed() ? layout.start(count) - 1 : count;
    return new Layout(
        options,
        null,
        form == Form.JSONL ? "/" : null,
        delimited ? format.get(Option.SEPARATOR) : null,
        delimited && !format.has(Option.HEADLESS) ? 1 : 0,
        width,
        format.newline() == OutputFormat.Newline.NONE ? width : 0,
        RecordTypes.ONE);
  }
}
