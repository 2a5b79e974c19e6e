package org.mapwright.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import picocli.CommandLine.Option;

/** What the commands have that read rows with no map. */
abstract class RowsCommand extends DiscoveryCommand {
  @Option(
      names = "--copybook",
      paramLabel = "FILE",
      description = "The COBOL copybook of fixed-width files.")
  private @Nullable Path copybook;

  final Discovery rows() {
    return copybook == null ? discovery() : discovery().laidOutBy(copybook);
  }
}
