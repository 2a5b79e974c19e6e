package org.mapwright.project.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.mapwright.runtime.memory.FileStamp;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;

/**
 * A file that a run read.
 *
 * @param stamp what the file system says of the file, which changes whenever its content does
 */
public record InputChecksum(String path, long size, String sha256, String stamp) {

  /** Reads a large file only if none of the {@code known} has its path and stamp. */
  static InputChecksum of(Path file, List<InputChecksum> known) {
    try {
      String path = file.toAbsolutePath().normalize().toString();
      long size = Files.size(file);
      String stamp = FileStamp.byTimes(file).orElse("");
      for (InputChecksum earlier : known) {
        if (size > FileStamp.SMALL
            && !stamp.isEmpty()
            && earlier.path.equals(path)
            && earlier.stamp.equals(stamp)) {
          return earlier;
        }
      }
      return new InputChecksum(path, size, Sha256.of(file), stamp);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** Refuses a file that no longer has this {@link FileStamp#now stamp}. */
  InputChecksum requiring(String earlier) {
    try {
      if (!FileStamp.now(Path.of(path)).equals(earlier)) {
        throw new Refusal(path + " changed before its checksum was taken");
      }
      return this;
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  /** Whether the file is still there, with the same content. */
  public boolean isCurrent() {
    Path file = Path.of(path);
    return Files.isRegularFile(file) && of(file, List.of(this)).sha256.equals(sha256);
  }
}
