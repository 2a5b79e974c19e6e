package org.mapwright.runtime.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.GeneratedKey;
import org.mapwright.runtime.engine.KeyRegister;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Refusal;

/** The files that keep generated keys from run to run: each old key, and its number. */
public final class KeyFiles implements AutoCloseable {
  /** The column of the number. */
  public static final String NUMBER = "generated";

  public static final String SUFFIX = ".keys.csv";

  /**
   * Stands in a file of its own, so that the others are plain CSV. Without it, they are of format
   * 1.
   */
  private static final FormatLine FORMAT =
      new FormatLine("mapwright-keys", 1, "restore it from version control");

  private static final String FORMAT_FILE = ".format";

  private final Path folder;
  private final @Nullable FolderLock lock;

  /** With {@code locked}, no other run can give out keys until this is closed. */
  public KeyFiles(Path folder, boolean locked) {
    this.folder = folder;
    try {
      lock =
          locked ? new FolderLock(folder, Files.createDirectories(folder).resolve(".lock")) : null;
    } catch (IOException e) {
      throw Refusal.of("cannot keep generated keys in " + folder, e);
    }
  }

  public static String fileName(GeneratedKey key) {
    return key.name() + SUFFIX;
  }

  public void load(GeneratedKey key, KeyRegister register, InputFiles files) {
    requireFormat();
    Path path = folder.resolve(fileName(key));
    if (!Files.exists(path)) {
      return;
    }
    List<Column> columns = new ArrayList<>(key.oldKey());
    columns.add(
        new Column(NUMBER, DataType.INTEGER, Format.STANDARD, Column.Role.PLAIN, key.place()));
    files.eachRow(
        path,
        null,
        null,
        columns,
        row -> {
          List<Object> values = new ArrayList<>();
          for (Column column : columns) {
            try {
              values.add(
                  requireNonNull(column.type().fit(row.read(values.size(), column.format()))));
            } catch (Failure failure) {
              throw new Refusal(
                  path + ":" + row.number() + ": " + failure.describe(column.name()), failure);
            }
          }
          if (!register.restore(
              values.subList(0, values.size() - 1), (Long) values.get(values.size() - 1))) {
            throw new Refusal(
                path
                    + ":"
                    + row.number()
                    + ": this old key or this number is also on an earlier line");
          }
        });
  }

  private void requireFormat() {
    Path file = folder.resolve(FORMAT_FILE);
    try {
      if (Files.exists(file)) {
        FORMAT.require(file, Files.readAllLines(file));
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** Must come before any output that holds the new numbers. */
  public void save(GeneratedKey key, KeyRegister register) {
    if (register.hasGrown()) {
      try (Draft keys = Draft.alone(folder.resolve(fileName(key)));
          Draft format = Draft.alone(folder.resolve(FORMAT_FILE))) {
        write(key, register, keys.path());
        OutputFile.sync(keys.path());
        keys.commit();
        if (!Files.exists(format.file())) {
          OutputFile.sync(Files.writeString(format.path(), FORMAT.text() + "\n"));
          format.commit();
        }
      } catch (IOException e) {
        throw Refusal.of("cannot keep generated keys in " + folder, e);
      }
    }
  }

  public static void write(GeneratedKey key, KeyRegister register, Path path) {
    OutputFile.writeCsv(
        path,
        Stream.concat(key.oldKey().stream().map(Column::name), Stream.of(NUMBER)).toList(),
        register.rows());
  }

  @Override
  public void close() {
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException e) {
      throw Refusal.of("cannot unlock " + folder, e);
    }
  }
}
