package org.mapwright.portal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.function.Supplier;
import org.mapwright.runtime.output.FolderLock;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.value.Refusal;

/** The Portal's folder in a project. One Portal at a time has it open. */
public final class Store implements AutoCloseable {
  public static final String FOLDER = ".portal";

  /** {@code format-N.sql} takes a store of the format before it to format N. */
  public static final int FORMAT = 1;

  private final Path folder;
  private final FolderLock lock;
  private final Database database;

  /**
   * Opens the store, and creates or upgrades it if need be.
   *
   * @throws Refusal if a newer Mapwright wrote it, or another Portal has it open
   */
  public Store(Path project) {
    folder = project.resolve(FOLDER);
    try {
      if (!Files.exists(folder)) {
        create(folder);
      }
      lock = lock(folder);
      Folders.delete(folder.resolve("scratch"));
      Files.createDirectories(folder.resolve("scratch"));
    } catch (IOException e) {
      throw Refusal.of("cannot use " + folder, e);
    }
    database = Database.durable(folder.resolve("portal.db"));
    try {
      upgrade();
    } catch (Refusal e) {
      close();
      throw e;
    }
  }

  private static void create(Path folder) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(Files.createDirectory(folder), PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
    Files.writeString(folder.resolve(".gitignore"), "*\n");
  }

  private static FolderLock lock(Path folder) throws IOException {
    try {
      return new FolderLock(folder, folder.resolve("lock"));
    } catch (Refusal e) {
      throw new Refusal("another Portal is serving " + folder.getParent() + "; stop that first", e);
    }
  }

  private void upgrade() {
    long found = database.number("PRAGMA user_version");
    if (found > FORMAT) {
      throw new Refusal(
          folder
              + " has format "
              + found
              + ", and this Mapwright knows formats up to "
              + FORMAT
              + "; use a newer Mapwright");
    }
    database.first("PRAGMA journal_mode = WAL", row -> row.getString(1));
    for (long format = found + 1; format <= FORMAT; format++) {
      String script =
          resource(Store.class, "format-" + format + ".sql") + "PRAGMA user_version = " + format;
      database.atomically(() -> database.script(script));
    }
  }

  /** A text that lies beside a class. */
  public static String resource(Class<?> beside, String name) {
    try {
      return Resources.toString(Resources.getResource(beside, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Database database() {
    return database;
  }

  /** For what can be built again from the project and its runs. */
  public Path cache() {
    return folder.resolve("cache");
  }

  /** Is emptied at each start. */
  public Path scratch() {
    return folder.resolve("scratch");
  }

  public Optional<String> setting(String name) {
    return database.first(
        "SELECT value FROM setting WHERE name = ?", row -> row.getString(1), name);
  }

  public void set(String name, String value) {
    database.update("INSERT OR REPLACE INTO setting VALUES (?, ?)", name, value);
  }

  /** A setting that is made when it is first asked for, and never changes. */
  public synchronized String lasting(String name, Supplier<String> maker) {
    return setting(name)
        .orElseGet(
            () -> {
              String made = maker.get();
              set(name, made);
              return made;
            });
  }

  @Override
  public void close() {
    try (FolderLock held = lock) {
      database.close();
    } catch (IOException e) {
      throw Refusal.of("cannot release " + folder, e);
    }
  }
}
