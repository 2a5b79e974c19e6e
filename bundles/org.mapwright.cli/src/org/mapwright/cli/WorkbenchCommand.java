package org.mapwright.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Starts an installed workbench. In the repository, the root script builds and starts its own. */
@Command(description = "Open the workbench: the editor, the mapping table and the views.")
final class WorkbenchCommand extends BaseCommand {
  private static final String LAUNCHER =
      "workbench/mapwright-workbench" + (File.separatorChar == '\\' ? ".cmd" : "");

  @Parameters(arity = "0..1", paramLabel = "PROJECT", description = "A folder of .mw files.")
  private @Nullable Path folder;

  @Override
  public Integer call() throws InterruptedException {
    Path launcher = Path.of(System.getProperty("mapwright.home", "."), LAUNCHER);
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    if (folder != null) {
      command.add(folder.toAbsolutePath().toString());
    }
    try {
      return new ProcessBuilder(command).inheritIO().start().waitFor();
    } catch (IOException e) {
      throw new Refusal(
          "cannot start "
              + launcher
              + "; the workbench comes with Mapwright's archive, so unpack all of that",
          e);
    }
  }
}
