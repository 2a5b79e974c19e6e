package org.mapwright.runtime.memory;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.mapwright.runtime.store.Sha256;

/** Tells whether a file is the one that a run has read. */
public final class FileStamp {
  /** Up to this size, reading a file again is cheaper than trusting its times is worth. */
  public static final long SMALL = 1 << 22;

  private static final Duration FINE_TICK = Duration.ofMillis(50);
  private static final Duration COARSE_TICK = Duration.ofSeconds(3);

  /** Linux draws this anew at each start. */
  private static final Path BOOT = Path.of("/proc/sys/kernel/random/boot_id");

  private FileStamp() {}

  /** What changes whenever the file's content does, even to other content of the same size. */
  public static String of(Path file) throws IOException {
    Optional<String> times = Files.size(file) > SMALL ? byTimes(file) : Optional.empty();
    return times.isPresent() ? times.get() : Sha256.of(file);
  }

  /**
   * The same, with no reading. Empty where the file system has no time of the last change, which
   * unlike that of modification cannot be set back; or where that is so recent that another change
   * could get the same.
   */
  public static Optional<String> byTimes(Path file) throws IOException {
    if (!isUnix(file)) {
      return Optional.empty();
    }
    Map<String, Object> facts = facts(file);
    Instant changed = ((FileTime) requireNonNull(facts.get("ctime"))).toInstant();
    boolean fine = changed.get(ChronoField.NANO_OF_SECOND) % 10_000_000 != 0;
    return changed.plus(fine ? FINE_TICK : COARSE_TICK).isBefore(Instant.now())
        ? Optional.of(facts.values().toString())
        : Optional.empty();
  }

  /**
   * As {@link #byTimes}, for a file that was not forced to the disk: a power failure can damage it
   * and leave its times, so the stamp also changes when the machine starts. Empty if it cannot
   * tell.
   */
  static Optional<String> sinceBoot(Path file) {
    try {
      String boot = Files.readString(BOOT);
      return byTimes(file).map(boot::concat);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** What the file system says of a file at this moment. A write to the file changes it. */
  public static String now(Path file) throws IOException {
    return facts(file).values().toString();
  }

  private static Map<String, Object> facts(Path file) throws IOException {
    return new TreeMap<>(
        Files.readAttributes(
            file, isUnix(file) ? "unix:ctime,lastModifiedTime,size,ino" : "lastModifiedTime,size"));
  }

  private static boolean isUnix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("unix");
  }
}
