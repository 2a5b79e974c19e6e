package org.mapwright.runtime.output;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/** Removes working folders. */
public final class Folders {
  private Folders() {}

  /** Deletes a folder and all in it, if it is there. Follows no link. */
  public static void delete(Path folder) throws IOException {
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> entries = Files.walk(folder)) {
        for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
          if (File.separatorChar == '\\') {
            entry.toFile().setWritable(true); // Windows deletes no read-only file.
          }
          Files.deleteIfExists(entry);
        }
      } catch (UncheckedIOException e) {
        throw new IOException(e.getMessage(), e);
      }
    }
  }

  /** The same for what a later run would also remove, so that a failure does not matter. */
  public static void discard(Path folder) {
    try {
      delete(folder);
    } catch (IOException e) {
      // It is left for that run.
    }
  }

  /** Does some work in a private temporary folder. */
  public static <T> T temporarily(Function<Path, T> work) {
    try {
      Path folder = Files.createTempDirectory("mapwright");
      try {
        return work.apply(folder);
      } finally {
        delete(folder);
      }
    } catch (IOException e) {
      throw Refusal.of("cannot use the temporary folder", e);
    }
  }
}
