package org.mapwright.project.runs;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.Fingerprint;

/**
 * What {@code record.json} says of a run: all that is not the same for the same inputs.
 *
 * @param started an instant in ISO spelling, as is {@code finished}
 * @param message why the run did not pass; empty if it did
 * @param definition a digest of the job, its maps and the choices that were made for this run
 * @param trial which objects a trial run took; empty for a full run
 * @param input the folder, as an absolute path, as is {@code output}
 */
public record RunRecord(
    int format,
    String job,
    RunStatus status,
    String started,
    @Nullable String finished,
    String startedBy,
    String message,
    String definition,
    String trial,
    String input,
    String output,
    Map<String, String> parameters,
    List<InputChecksum> inputs,
    List<KeptFile> files) {
  static final int FORMAT = 1;

  /** A file of the run's {@code output} folder, as the run wrote it. */
  public record KeptFile(String name, long size, long crc32c, long modified) {
    Fingerprint fingerprint() {
      return new Fingerprint(size, crc32c, modified);
    }
  }

  /** What was read from a file may have nulls where this class declares none. */
  boolean isSound() {
    try {
      Stream.of(started, finished).filter(Objects::nonNull).forEach(Instant::parse);
    } catch (DateTimeParseException e) {
      return false;
    }
    return Objects.nonNull(status)
        && files.stream().allMatch(file -> Objects.nonNull(file) && Objects.nonNull(file.name));
  }

  RunRecord ended(
      RunStatus outcome,
      String why,
      Map<String, String> values,
      List<InputChecksum> read,
      List<KeptFile> kept) {
    return new RunRecord(
        format,
        job,
        outcome,
        started,
        Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
        startedBy,
        why,
        definition,
        trial,
        input,
        output,
        values,
        read,
        kept);
  }
}
