package org.mapwright.cli;

import java.util.List;
import org.mapwright.console.Terminal;
import org.mapwright.project.Formatting;
import org.mapwright.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Lay out the maps in the one standard way.")
final class FormatCommand extends ProjectCommand {
  @Option(names = "--check", description = "Change nothing, and fail if a file is not formatted.")
  private boolean check;

  @Override
  int call(Project project) {
    List<String> changed = Formatting.run(project, !check);
    changed.forEach(
        path ->
            out()
                .println(
                    (check ? "Not formatted: " : "Formatted ")
                        + project.files().folder().resolve(path)));
    if (changed.isEmpty()) {
      out().println("All files are formatted.");
    }
    return check && !changed.isEmpty() ? Terminal.FINDINGS : Terminal.DONE;
  }
}
