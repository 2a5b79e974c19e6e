package org.mapwright.runtime.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.mapwright.runtime.value.Refusal;

/** Keeps a second process out of a folder. The system releases it, even after a kill. */
public final class FolderLock implements AutoCloseable {
  /** Closing a second channel to a file would release this process's lock on it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  /** Locks {@code file} on behalf of {@code folder}. */
  public FolderLock(Path folder, Path lockFile) throws IOException {
    file =
        requireNonNull(lockFile.toAbsolutePath().getParent())
            .toRealPath()
            .resolve(lockFile.getFileName());
    if (!HELD.add(file)) {
      throw busy(folder);
    }
    try {
      channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      // The last holder may have removed the file since it was opened here.
      if (channel.tryLock() == null || !Files.exists(file)) {
        channel.close();
        throw busy(folder);
      }
    } catch (IOException | Refusal e) {
      HELD.remove(file);
      throw e;
    }
  }

  /** Whether any process holds the lock on this file. */
  public static synchronized boolean isHeld(Path lockFile) throws IOException {
    if (!Files.exists(lockFile)) {
      return false;
    }
    if (HELD.contains(lockFile.toRealPath())) {
      return true;
    }
    try (FileChannel probe = FileChannel.open(lockFile, StandardOpenOption.READ)) {
      return probe.tryLock(0, Long.MAX_VALUE, true) == null;
    }
  }

  private static Refusal busy(Path folder) {
    return new Refusal(
        "another run is writing to " + folder + "; wait for it, or choose another folder");
  }

  @Override
  public void close() throws IOException {
    channel.close();
    HELD.remove(file);
  }
}
