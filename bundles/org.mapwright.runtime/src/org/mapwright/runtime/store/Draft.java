package org.mapwright.runtime.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * A file's next content, which takes its place all at once, so that no reader sees half of it.
 * Closing removes a draft that was not committed.
 *
 * @param path where to write it, on the same file system
 */
public record Draft(Path file, Path path) implements Closeable {
  /** For a file that several may write at once. */
  public static Draft of(Path file) {
    return new Draft(file, file.resolveSibling("." + UUID.randomUUID() + ".next"));
  }

  /**
   * For a file with one writer. Its name is always the same, so killed runs do not pile up drafts.
   */
  public static Draft alone(Path file) {
    return new Draft(file, file.resolveSibling("." + file.getFileName() + ".next"));
  }

  /** Replaces even a link. */
  public void commit() throws IOException {
    Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
  }
}
