package org.mapwright.console;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Option;

/** The options that say how much of the machine a command may take. */
public final class BudgetOptions {
  private static final Pattern SIZE =
      Pattern.compile("([0-9]{1,6})([mg])b?", Pattern.CASE_INSENSITIVE);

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

  public Budget budget() {
    if (threads < 1) {
      throw new Refusal("--threads takes a number from 1 up, not " + threads);
    }
    Matcher size = SIZE.matcher(memory);
    long bytes =
        size.matches()
            ? Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20)
            : 0;
    if (bytes < Budget.LEAST_MEMORY) {
      throw new Refusal("--memory takes a size of 256m or more, such as 512m or 8g, not " + memory);
    }
    return new Budget(threads, bytes);
  }
}
