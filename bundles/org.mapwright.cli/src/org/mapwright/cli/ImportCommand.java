package org.mapwright.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.text.InventoryJson;
import org.mapwright.discovery.text.MapText;
import org.mapwright.project.Import;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Print the structures of SQL scripts, a database, an XSD, a copybook or data files.")
final class ImportCommand extends DiscoveryCommand {
  private enum Output {
    MW,
    JSON
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "mw or json. Default: mw.")
  private Output format = Output.MW;

  @Option(
      names = "--as",
      paramLabel = "SIDE",
      description =
          "source for the tables of a Source Map; target for the structures of a Target Map; proposal for those with"
              + " business objects. Default: source for data files and copybooks, otherwise target.")
  private Import.@Nullable Side side;

  @Option(
      names = "--name",
      paramLabel = "MAP",
      description = "The map's name. Default: that of the file.")
  private @Nullable String name;

  @Option(
      names = "--for",
      paramLabel = "MAP",
      description = "The Target Map of a Source Map. Default: an empty one is added.")
  private @Nullable String target;

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "The input folder, from which files are named. Default: their own.")
  private @Nullable Path input;

  @Override
  public Integer call() {
    Discovery discovery = discovery();
    Inventory inventory = discovery.inventory(Long.MAX_VALUE);
    if (format == Output.JSON) {
      out().print(InventoryJson.of(inventory));
      return finish(inventory.notices());
    }
    Import.Side usual =
        target != null || discovery.describesFiles() ? Import.Side.SOURCE : Import.Side.TARGET;
    MapText map = new MapText(inventory);
    out()
        .print(
            Import.of(Objects.requireNonNullElse(side, usual), places)
                .with(name, target, input)
                .text(map));
    return finish(map.notices());
  }
}
