package org.mapwright.cli;

import java.io.PrintStream;
import org.mapwright.language.ide.lsp.Server;
import org.mapwright.project.EditedProjects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Serve editors as a language server, on standard input and output.")
final class LspCommand extends BaseCommand {
  /** Many clients pass it. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  public Integer call() {
    PrintStream protocol = System.out;
    // A line that some library printed would corrupt the protocol.
    System.setOut(System.err);
    return Server.serve(System.in, protocol, new EditedProjects());
  }
}
