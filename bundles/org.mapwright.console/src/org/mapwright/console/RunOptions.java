package org.mapwright.console;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Option;

/** The options of every command that migrates. */
public final class RunOptions {
  private static final Pattern SIZE =
      Pattern.compile("([0-9]{1,6})([mg])b?", Pattern.CASE_INSENSITIVE);

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "The folder of source files. Default: the job's.")
  private @Nullable Path input;

  @Option(
      names = "--file",
      paramLabel = "TABLE=FILE",
      description = "Reads this file for a table, in place of the one in the input folder.")
  private Map<String, Path> files = new LinkedHashMap<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Gives a parameter its value. Write dates as 2027-01-31.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The language of event messages, such as de. Default: the job's.")
  private @Nullable String language;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: one for each core. The output does not depend on it.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description = "Such as 512m or 8g. Default: 2g. What does not fit goes to disk.")
  private String memory = "2g";

  public RunRequest request(Job job, List<Path> projects, @Nullable Path output) {
    if (threads < 1) {
      throw new Refusal("--threads takes a number from 1 up, not " + threads);
    }
    return new RunRequest(
            job, projects, input, output, language, settings, new Budget(threads, bytes()))
        .withFiles(files);
  }

  private long bytes() {
    Matcher size = SIZE.matcher(memory);
    long bytes =
        size.matches()
            ? Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20)
            : 0;
    if (bytes < Budget.LEAST_MEMORY) {
      throw new Refusal("--memory takes a size of 256m or more, such as 512m or 8g, not " + memory);
    }
    return bytes;
  }
}
