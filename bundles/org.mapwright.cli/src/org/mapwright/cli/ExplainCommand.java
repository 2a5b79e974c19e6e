package org.mapwright.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.console.RunOptions;
import org.mapwright.console.Terminal;
import org.mapwright.project.Project;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.proof.Account;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show one object from its source rows to its target rows.")
final class ExplainCommand extends ProjectCommand {
  @Parameters(index = "1", paramLabel = "OBJECT", description = "A root object, such as Customer.")
  private String object = "";

  @Parameters(
      index = "2",
      paramLabel = "KEY",
      description = "Its key as events.csv shows it, with | between several parts.")
  private String key = "";

  @Option(names = "--job", paramLabel = "JOB", description = "Needed if the project has several.")
  private @Nullable String job;

  @Mixin private RunOptions options = new RunOptions();

  @Override
  int call(Project project) {
    RunRequest request =
        options.request(RunRequest.choose(project.engine(), job), project.files().folders(), null);
    List<Account> roots =
        new Director(request, StandardConnectors.create(), Progress.NONE).explain(object, key);
    if (roots.isEmpty()) {
      throw new Refusal(
          "no "
              + object
              + " in "
              + request.inputFolder()
              + " has the key "
              + key
              + "; a row that a view drops, or that cannot be read or joined, makes no object");
    }
    roots.forEach(root -> root.lines().forEach(out()::println));
    return Terminal.DONE;
  }
}
