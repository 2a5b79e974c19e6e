package org.mapwright.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Viewing;
import org.mapwright.project.Pictures;
import org.mapwright.project.Project;
import org.mapwright.runtime.value.Refusal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Draw the business objects, their mapping or their order, as SVG.")
final class DiagramCommand extends ProjectCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.svg",
      description = "The picture's file.")
  private Path output = Path.of(".");

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description =
          "hierarchy, mapping or order. Default: hierarchy, or mapping if there are no objects.")
  private Diagram.@Nullable Kind kind;

  @Option(
      names = "--root",
      paramLabel = "NAME",
      description = "Only this root object, with its children.")
  private @Nullable String root;

  @Option(names = "--object", paramLabel = "NAME", description = "Only this object.")
  private @Nullable String object;

  @Option(
      names = "--detail",
      paramLabel = "LEVEL",
      description =
          "fields, names, or fitting (the default), which shows the fields of up to 24 objects.")
  private Viewing.Detail detail = Viewing.Detail.FITTING;

  @Option(
      names = "--no-structures",
      description = "Leave the delivered structures out of a hierarchy.")
  private boolean noStructures;

  @Option(
      names = "--run",
      paramLabel = "RUN",
      description = "Show the counts of a run: its output folder, its id, or `latest`.")
  private @Nullable String run;

  @Override
  int call(Project project) {
    requireEnding(output, ".svg");
    if (root != null && object != null) {
      throw new Refusal("give --root or --object, and not both");
    }
    Pictures pictures = new Pictures(project);
    Viewing viewing =
        Viewing.of(kind == null ? pictures.firstKind() : kind)
            .with(detail)
            .withStructures(!noStructures);
    if (run != null) {
      viewing = viewing.with(Pictures.counts(project.files().folder(), run));
    }
    String name = root == null ? object : root;
    if (name != null) {
      viewing = viewing.on(pictures.object(name, root != null), root != null);
    }
    Diagram diagram = pictures.of(viewing);
    if (run != null && diagram.boxes().stream().allMatch(box -> box.counts() == null)) {
      throw new Refusal("no object of this diagram took part in the run " + run);
    }
    Pictures.write(diagram, output);
    return wrote(output, diagram.errors());
  }
}
