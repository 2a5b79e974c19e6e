package org.mapwright.runtime.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.engine.ValueSet;
import org.mapwright.runtime.engine.ValueTable;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Refusal;

/** Fills one value set before the run, and refuses it if a row is wrong. */
public final class ValueSetLoader implements ValueSet.Filler {
  private final ValueSet set;
  private final ValueTable table;
  private final InputFiles files;
  private final @Nullable DatabaseTables databases;
  private int provided;

  /** {@code databases} is null in a test, which reads no input. */
  public ValueSetLoader(
      ValueSet set, Scratch scratch, InputFiles files, @Nullable DatabaseTables databases) {
    this.databases = databases;
    this.set = set;
    this.table = new ValueTable(set.columns().stream().map(Column::role).toList(), scratch);
    this.files = files;
  }

  /** Checks the ranges, and returns the rows. */
  public ValueTable finish() {
    table.overlap().ifPresent(this::refuse);
    return table;
  }

  @Override
  public void row(int line, @Nullable String... cells) {
    add(
        set.place().file() + ":" + line,
        i ->
            cells[i] == null
                ? null
                : Format.of(set.columns().get(i).type().kind(), Format.STANDARD).read(cells[i]));
  }

  @Override
  public void fromInput(String file, @Nullable String sheet, @Nullable String encoding) {
    files.input(file).ifPresent(path -> read(path, sheet, encoding, false));
  }

  @Override
  public void fromProject(String file, @Nullable String sheet, @Nullable String encoding) {
    read(translationFile(file), sheet, encoding, true);
  }

  /** People write this file themselves, so a refusal says what it must hold. */
  private Path translationFile(String name) {
    try {
      return files.inProject(name);
    } catch (Refusal e) {
      String header = String.join(",", set.columns().stream().map(Column::name).toList());
      throw new Refusal(
          "the value set %s needs the file %s, with the header %s: %s"
              .formatted(set.name(), name, header, e.getMessage()),
          e);
    }
  }

  private void read(
      Path path, @Nullable String sheet, @Nullable String encoding, boolean translation) {
    List<Column> columns = set.columns();
    files.eachRow(
        path,
        sheet,
        encoding,
        columns,
        row -> {
          if (!translation || isTranslated(row)) {
            add(path + ":" + row.number(), i -> row.read(i, columns.get(i).format()));
          }
        });
  }

  private boolean isTranslated(SourceRow row) {
    int[] results =
        IntStream.range(0, set.columns().size())
            .filter(i -> set.columns().get(i).role() == Column.Role.PLAIN)
            .toArray();
    return results.length == 0
        || IntStream.of(results).anyMatch(i -> row.text(i) != null)
        || IntStream.of(results).allMatch(i -> set.columns().get(i).type().isOptional());
  }

  @Override
  public void fromDatabase(Database database, String name) {
    if (databases != null) {
      List<Column> columns = set.columns();
      InputFiles.eachRow(
          name,
          databases.open(database, name, InputFiles.wanted(columns)),
          row -> add(name + ":" + row.number(), i -> row.read(i, columns.get(i).format())));
    }
  }

  @Override
  public void fromJava(Runnable provider) {
    try {
      provider.run();
    } catch (Refusal | Failure e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new Refusal(set.place() + ": the provider of " + set.name() + " threw " + e, e);
    }
  }

  @Override
  public void provide(@Nullable Object... values) {
    add("row " + ++provided + " of its provider", i -> values[i]);
  }

  private void add(String place, IntFunction<@Nullable Object> cells) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Column column : set.columns()) {
      try {
        values.add(column.type().fit(cells.apply(values.size())));
      } catch (Failure failure) {
        throw new Refusal(
            place + ": " + failure.describe(set.name() + "." + column.name()), failure);
      }
    }
    table.add(values, place).ifPresent(this::refuse);
  }

  private void refuse(ValueTable.Clash clash) {
    String rows =
        clash.first().equals(clash.second())
            ? clash.first()
            : clash.first() + " and " + clash.second();
    throw new Refusal("value set " + set.name() + ": " + clash.cause() + ", at " + rows);
  }
}
