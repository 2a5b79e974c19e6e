package org.mapwright.portal;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Passwords;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.value.Refusal;

/**
 * How a Portal is run.
 *
 * @param borrowed other projects, whose Target Maps stand in for the published ones
 * @param port 0 for any free one
 * @param url its address, if people reach it through a proxy
 * @param largestUpload in bytes, for input files
 * @param budget for runs and for looking inside them, together
 */
public record Settings(
    Path project,
    List<Path> borrowed,
    String host,
    int port,
    @Nullable String url,
    long largestUpload,
    Budget budget,
    Passwords passwords,
    Clock clock) {
  public Settings {
    if (port < 0 || port > 65_535) {
      throw new Refusal("--port takes a number from 0 to 65535, not " + port);
    }
    if (largestUpload < 1) {
      throw new Refusal("--upload-limit takes a number from 1 up");
    }
    if (url != null && !url.matches("https?://[A-Za-z0-9.:\\[\\]-]+/?")) {
      throw new Refusal(
          "--url takes an address with no path, such as https://migration.example.com, not " + url);
    }
    url = url == null ? null : url.replaceFirst("/$", "");
    project = project.toAbsolutePath().normalize();
  }

  public static Settings standard(
      Path project,
      List<Path> borrowed,
      String host,
      int port,
      @Nullable String url,
      long largestUpload,
      Budget budget) {
    return new Settings(
        project,
        borrowed,
        host,
        port,
        url,
        largestUpload,
        budget,
        Passwords.STANDARD,
        Clock.systemUTC());
  }

  Budget share(int divisor) {
    return new Budget(budget.threads(), Math.max(Budget.LEAST_MEMORY, budget.memory() / divisor));
  }
}
