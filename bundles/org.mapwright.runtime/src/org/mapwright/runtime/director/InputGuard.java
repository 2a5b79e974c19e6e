package org.mapwright.runtime.director;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.mapwright.runtime.memory.FileStamp;
import org.mapwright.runtime.value.Refusal;

/** Keeps a run from mixing two states of its input. */
public final class InputGuard {
  private final Map<Path, String> stamps = new LinkedHashMap<>();

  /** Must come before the first byte of the file is read. A pipe is meant to change. */
  public synchronized void watch(Path file) {
    if (Files.isRegularFile(file)) {
      stamps.computeIfAbsent(file, InputGuard::stamp);
    }
  }

  /**
   * Refuses to go on if one of the source tables' files changes during the reading. All other files
   * have been read by now, and may change from here on.
   */
  public void during(List<Path> files, Runnable reading) {
    verify();
    files.forEach(this::watch);
    after(
        files,
        () -> {
          reading.run();
          return files;
        });
  }

  /** The same for some of those files, which are read later still. */
  <T> T after(List<Path> files, Supplier<T> reading) {
    stamps.keySet().retainAll(new HashSet<>(files));
    try {
      return reading.get();
    } finally {
      // Also after a failure, of which the change is the likely cause.
      verify();
    }
  }

  private synchronized void verify() {
    stamps.forEach(
        (file, stamp) -> {
          if (!stamp.equals(stamp(file))) {
            throw new Refusal(
                file
                    + " changed while the run was reading its input, which could mix old rows with new; run again when the files are at rest");
          }
        });
  }

  private static String stamp(Path file) {
    try {
      return FileStamp.now(file);
    } catch (IOException e) {
      return "gone";
    }
  }
}
