package org.mapwright.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.spec.Specification;
import org.mapwright.project.Project;
import org.mapwright.project.Specifications;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Write the mapping specification for sign-off, as HTML or Excel.")
final class SpecCommand extends ProjectCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A file that ends in .html or .xlsx.")
  private Path output = Path.of(".");

  @Option(
      names = "--since",
      paramLabel = "EARLIER",
      description =
          "Mark what changed since a published Target Map, a copy of the project, or an earlier specification.")
  private @Nullable Path since;

  @Override
  int call(Project project) {
    requireEnding(output, ".html", ".htm", ".xlsx");
    Specification specification =
        since == null ? Specifications.of(project) : Specifications.since(project, since);
    Specifications.write(specification, output);
    if (since != null) {
      out().println("Rows that differ from " + since + ": " + specification.changes());
    }
    return wrote(output, specification.errors());
  }
}
