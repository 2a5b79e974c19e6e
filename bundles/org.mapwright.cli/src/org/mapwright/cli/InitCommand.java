package org.mapwright.cli;

import java.nio.file.Path;
import org.mapwright.console.Terminal;
import org.mapwright.project.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Write a small working project to start from.")
final class InitCommand extends BaseCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  private Path folder = Path.of(".");

  @Override
  public Integer call() {
    Starter.write(folder);
    out().println("Wrote a project to " + folder + ". Next: mapwright run " + folder);
    return Terminal.DONE;
  }
}
