package org.mapwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.director.Trial;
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
    Map<String, Set<String>> chosen = new TreeMap<>();
    for (String option : keys) {
      String[] parts = option.split("=", 2);
      if (parts.length < 2) {
        throw new Refusal("--key takes a type and a key, such as Customer=00417, not " + option);
      }
      chosen
          .computeIfAbsent(parts[0], type -> new TreeSet<>())
          .addAll(
              parts[1].startsWith("@") ? lines(Path.of(parts[1].substring(1))) : List.of(parts[1]));
    }
    return Trial.of(Objects.toString(sample, ""), chosen);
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
