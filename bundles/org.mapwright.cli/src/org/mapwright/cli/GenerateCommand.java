package org.mapwright.cli;

import java.nio.file.Path;
import org.mapwright.console.Terminal;
import org.mapwright.project.MavenProject;
import org.mapwright.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Write both engines as a Maven project that needs no Mapwright.")
final class GenerateCommand extends ProjectCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The Maven project's folder.")
  private Path output = Path.of(".");

  @Override
  int call(Project project) {
    MavenProject.write(project, output)
        .forEach(
            path ->
                out()
                    .println(
                        "Left " + output.resolve(path) + " as it is: it was changed by hand."));
    out()
        .println(
            "Wrote a Maven project to " + output + "; its README says how to build and run it.");
    return Terminal.DONE;
  }
}
