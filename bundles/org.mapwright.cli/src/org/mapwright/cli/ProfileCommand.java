package org.mapwright.cli;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.report.ProfileJson;
import org.mapwright.discovery.report.ProfilePage;
import org.mapwright.discovery.report.ProfileText;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Count and describe the values of data files or a database, and find keys and references.")
final class ProfileCommand extends RowsCommand {
  private enum Output {
    TEXT,
    JSON,
    HTML
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json or html. Default: text.")
  private Output format = Output.TEXT;

  @Option(
      names = "--out",
      paramLabel = "FILE.html",
      description = "Also write the page to this file.")
  private @Nullable Path page;

  @Option(
      names = "--hide-rare",
      paramLabel = "N",
      description = "Show no value that fewer than N rows have, for sharing.")
  private long fewest;

  @Override
  public Integer call() {
    if (page != null && !page.toString().matches("(?i).*\\.html?")) {
      throw new Refusal(
          "--out writes the page, so its name must end in .html; text and JSON go to standard output");
    }
    Profile whole = rows().profile();
    Profile profile = fewest > 0 ? whole.hiding(fewest) : whole;
    String subject = places.stream().map(ProfileCommand::title).collect(Collectors.joining(", "));
    out()
        .print(
            switch (format) {
              case TEXT -> ProfileText.of(profile);
              case JSON -> ProfileJson.of(profile);
              case HTML -> ProfilePage.of(profile, subject);
            });
    if (page != null) {
      ReportFile.write(page, ProfilePage.of(profile, subject));
    }
    return finish(profile.notices());
  }

  /** A page is passed on, so it names no folder above the data and no parameter of a URL. */
  private static String title(String place) {
    return Discovery.isUrl(place)
        ? Secrets.withoutPasswords(place).replaceFirst("[?;].*", "")
        : String.valueOf(Path.of(place).toAbsolutePath().normalize().getFileName());
  }
}
