package org.mapwright.cli;

import org.mapwright.console.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print the script that completes commands and options in bash and zsh.")
final class CompletionCommand extends BaseCommand {
  @Override
  public Integer call() {
    out().print(AutoComplete.bash("mapwright", Main.commands()));
    return Terminal.DONE;
  }
}
