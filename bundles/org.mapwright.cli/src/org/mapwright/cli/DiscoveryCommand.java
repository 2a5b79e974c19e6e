package org.mapwright.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.Notice;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands have that look at files and databases with no map. */
abstract class DiscoveryCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files or folders; for import and profile also a JDBC URL.")
  List<String> places = List.of();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of text files without a byte order mark. Default: UTF-8.")
  private @Nullable String encoding;

  @Option(
      names = {"--table", "--sheet"},
      paramLabel = "NAME",
      description = "Only this table or sheet; * stands for any text. Can be repeated.")
  private List<String> tables = new ArrayList<>();

  private boolean hasGap;

  final Discovery discovery() {
    return new Discovery(places, encoding, tables);
  }

  final void tell(Notice notice) {
    hasGap |= notice.isGap();
    err().println(notice);
  }

  /** Tells the notices, and returns the exit status. */
  final int finish(List<Notice> notices) {
    out().flush();
    notices.forEach(this::tell);
    return hasGap ? Terminal.FINDINGS : Terminal.DONE;
  }
}
