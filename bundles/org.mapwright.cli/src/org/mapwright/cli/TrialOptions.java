package org.mapwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Option;

/** The options that make a run a trial. */
final class TrialOptions {
  @Option(
      names = "--sample",
      paramLabel = "SIZE",
      description =
          "A trial run on so many roots of each type, such as 100 or 2%%, and what they depend on.")
  private @Nullable String sample;

  @Option(
      names = "--key",
      paramLabel = "OBJECT=KEY",
      description =
          "A trial run on this root, and what it depends on. OBJECT=@FILE takes a key from each line.")
  private List<String> keys = new ArrayList<>();

  Trial trial() {
    return Trial.of(
        Objects.toString(sample, ""), keys.stream().flatMap(TrialOptions::spelledOut).toList());
  }

  private static Stream<String> spelledOut(String option) {
    String[] parts = option.split("=@", 2);
    return parts.length < 2
        ? Stream.of(option)
        : lines(Path.of(parts[1])).stream().map(key -> parts[0] + "=" + key);
  }

  private static List<String> lines(Path file) {
    List<String> keys =
        ProjectFiles.text(file).lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (keys.isEmpty()) {
      throw new Refusal(file + " has no keys; write one on each line");
    }
    return keys;
  }
}
