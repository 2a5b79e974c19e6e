package org.mapwright.runtime.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Tells a file that Mapwright wrote from another of its name.
 *
 * @param modified in milliseconds; a copy has another time, and is still the same file
 */
public record Fingerprint(long size, long checksum, long modified) {
  /** Above this size, a file that has kept its time is not read again. */
  private static final long LARGE = 1 << 22;

  static Fingerprint of(Path file) throws IOException {
    return of(file, checksum(file));
  }

  static Fingerprint of(Path file, long checksum) throws IOException {
    return new Fingerprint(Files.size(file), checksum, Files.getLastModifiedTime(file).toMillis());
  }

  /** Reads what {@link #text} gave. */
  static Optional<Fingerprint> parse(String text) {
    if (!text.matches("\\d{1,18}:\\d{1,18}:-?\\d{1,18}")) {
      return Optional.empty();
    }
    long[] parts = Stream.of(text.split(":")).mapToLong(Long::parseLong).toArray();
    return Optional.of(new Fingerprint(parts[0], parts[1], parts[2]));
  }

  String text() {
    return size + ":" + checksum + ":" + modified;
  }

  public boolean matches(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) != size) {
      return false;
    }
    return (size > LARGE && Files.getLastModifiedTime(file).toMillis() == modified)
        || checksum(file) == checksum;
  }

  private static long checksum(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }
}
