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
import org.mapwright.project.RequirementChanges;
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
      description = "A project that builds on the published map: fail if it would break.")
  private List<Path> dependants = new ArrayList<>();

  @Option(
      names = "--check",
      description = "Write nothing, and fail if the published file is out of date.")
  private boolean check;

  @Override
  int call(Project project) {
    List<Publication> publications =
        Publication.prepare(
            project, output == null ? project.files().folder().resolve("published") : output);
    // These come first, so that nothing is written if one of the projects is refused.
    StringBuilder consequences = new StringBuilder();
    boolean findings = false;
    for (Path dependant : dependants) {
      ProjectFiles other = ProjectFiles.read(dependant, List.of());
      List<Finding> broken = Publication.breaks(publications, other);
      findings |= broken.stream().anyMatch(Finding::error);
      consequences.append("New in " + dependant + ": " + FindingsText.count(broken) + ".\n");
      consequences.append(FindingsFormat.TEXT.print(broken, other, false));
    }
    for (Publication publication : publications) {
      describe(publication);
      findings |= !update(publication);
    }
    out().print(consequences);
    return findings ? Terminal.FINDINGS : Terminal.DONE;
  }

  /** Returns whether the file is up to date afterwards. */
  private boolean update(Publication publication) {
    if (publication.isCurrent()) {
      out().println(publication.file() + " is up to date.");
      return true;
    }
    if (!check) {
      publication.write();
    }
    out().println(publication.file() + (check ? " is out of date." : " is written."));
    return !check;
  }

  private void describe(Publication publication) {
    String since =
        publication.changes().isEmpty() ? " has the same requirements as before." : " has changed:";
    out()
        .println(
            publication.name()
                + (publication.first() ? " is published for the first time." : since));
    for (RequirementChanges.Change change : publication.changes()) {
      out().println("  " + change.what());
      if (!change.breaks().isEmpty()) {
        out().println("    breaks: " + change.breaks());
      }
    }
  }
}
