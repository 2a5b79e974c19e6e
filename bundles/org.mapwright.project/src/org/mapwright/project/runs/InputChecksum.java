package org.mapwright.project.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;

/**
 * A file that a run read.
 *
 * @param stamp what the file system says of the file, which changes whenever its content does
 */
public record InputChecksum(String path, long size, String sha256, String stamp) {
  /** Up to this size, reading a file again is cheaper than trusting its stamp is worth. */
  private static final long SMALL = 1 << 22;

  /** Reads a large file only if none of the {@code known} has its path and stamp. */
  static InputChecksum of(Path file, List<InputChecksum> known) {
    try {
      String path = file.toAbsolutePath().normalize().toString();
      long size = Files.size(file);
      // Unlike the time of modification, that of the last change cannot be set back.
      boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
      String stamp =
          size + " " + Files.getAttribute(file, unix ? "unix:ctime" : "lastModifiedTime");
      for (InputChecksum earlier : known) {
        if (size > SMALL && earlier.path.equals(path) && earlier.stamp.equals(stamp)) {
          return earlier;
        }
      }
      return new InputChecksum(path, size, Sha256.of(file), stamp);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** Whether the file is still there, with the same content. */
  public boolean isCurrent() {
    Path file = Path.of(path);
    return Files.isRegularFile(file) && of(file, List.of(this)).sha256.equals(sha256);
  }
}
