package org.mapwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.console.Terminal;
import org.mapwright.language.Finding;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;
import org.mapwright.project.Publication;
import org.mapwright.project.report.FindingsFormat;
import org.mapwright.project.report.FindingsText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Write the Target Map's requirements, and list what changed.")
final class PublishCommand extends ProjectCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Default: the project's folder `published`.")
  private @Nullable Path output;

  @Option(
      names = "--against",
      paramLabel = "DIR",
      description = "A project that builds on the published map: show what breaks there.")
  private List<Path> dependants = new ArrayList<>();

  @Option(
      names = "--check",
      description = "Write nothing, and fail if the published file is out of date.")
  private boolean check;

  @Override
  int call(Project project) {
    boolean stale = false;
    for (Publication publication :
        Publication.prepare(
            project, output == null ? project.files().folder().resolve("published") : output)) {
      boolean current = publication.isCurrent();
      stale |= !current;
      describe(publication);
      if (!check && !current) {
        publication.write();
      }
      out()
          .println(
              publication.file()
                  + (current ? " is up to date." : check ? " is out of date." : " is written."));
    }
    return check && stale ? Terminal.FINDINGS : Terminal.DONE;
  }

  private void describe(Publication publication) {
    out()
        .println(
            publication.name()
                + (publication.first()
                    ? " is published for the first time."
                    : publication.changes().isEmpty()
                        ? " has the same requirements as before."
                        : " has changed:"));
    publication
        .changes()
        .forEach(
            change ->
                out()
                    .println(
                        "  "
                            + change.what()
                            + (change.breaks().isEmpty()
                                ? ""
                                : "\n    breaks: " + change.breaks())));
    for (Path dependant : dependants) {
      ProjectFiles other = ProjectFiles.read(dependant, List.of());
      List<Finding> broken = publication.breaks(other);
      out().println("New in " + dependant + ": " + FindingsText.count(broken) + ".");
      out().print(FindingsFormat.TEXT.print(broken, other, false));
    }
  }
}
