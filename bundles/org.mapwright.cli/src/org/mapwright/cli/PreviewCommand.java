package org.mapwright.cli;

import java.util.List;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.report.RowPreview;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Print the rows of a data file as they are read, one JSON object a line.")
final class PreviewCommand extends RowsCommand {
  /** Asking whether the pipe is still open flushes it. */
  private static final int ROWS_BETWEEN_FLUSHES = 1000;

  @Option(names = "--text", description = "Leave every cell a string or null.")
  private boolean text;

  @Option(names = "--limit", paramLabel = "N", description = "At most so many rows of each table.")
  private long limit = Long.MAX_VALUE;

  private long printed;

  @Override
  public Integer call() {
    if (limit < 0 || places.stream().anyMatch(Discovery::isUrl)) {
      throw new Refusal(
          limit < 0
              ? "--limit cannot be negative"
              : "preview reads files; `mapwright profile` reads a database");
    }
    Discovery discovery = rows();
    List<FoundTable> tables = discovery.files();
    for (FoundTable table : tables) {
      if (tables.size() > 1) {
        out().flush();
        err().println("table " + table.name() + " of " + table.path());
      }
      (text ? RowPreview.asText(table) : RowPreview.typed(table))
          .print(limit, this::print, this::tell);
    }
    return finish(discovery.notices());
  }

  private boolean print(String line) {
    out().append(line).append('\n');
    return ++printed % ROWS_BETWEEN_FLUSHES != 0 || !out().checkError();
  }
}
