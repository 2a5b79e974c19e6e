package org.mapwright.cli;

import java.util.List;
import org.mapwright.console.Terminal;
import org.mapwright.project.HandWrittenJava;
import org.mapwright.project.Project;
import picocli.CommandLine.Command;

@Command(description = "Start the Java class for a map's rules and providers in Java.")
final class StubsCommand extends ProjectCommand {
  @Override
  int call(Project project) {
    List<String> written = HandWrittenJava.writeStubs(project);
    written.forEach(path -> out().println("Wrote " + project.files().folder().resolve(path)));
    if (written.isEmpty()) {
      out().println("No class is missing. `check` gives the signature of each method that is.");
    }
    return Terminal.DONE;
  }
}
