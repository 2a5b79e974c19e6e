package org.mapwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The folders that a command takes its maps from. */
final class ProjectOptions {
  @Parameters(index = "0", paramLabel = "PROJECT", description = "A folder of .mw files.")
  private Path folder = Path.of(".");

  @Option(
      names = "--with",
      paramLabel = "DIR",
      description = "Another project, whose Target Maps stand in for the published ones.")
  private List<Path> borrowed = new ArrayList<>();

  Path folder() {
    return folder;
  }

  List<Path> borrowed() {
    return borrowed;
  }
}
