package org.mapwright.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.diagram.Box;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.Elements;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.drawing.Drawing;
import org.mapwright.diagram.drawing.Svg;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BusinessObject;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunResult;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Refusal;

/** Draws a project's diagrams, whatever errors it has. */
public final class Pictures {
  private final Diagrams diagrams;

  public Pictures(Project project) {
    diagrams = new Diagrams(project.tolerantModel());
  }

  /** The id of an object, which may be given as {@code Map.Object}. */
  public String object(String name, boolean root) {
    Elements elements = diagrams.elements();
    List<BusinessObject> all =
        elements.objects().stream().filter(it -> !root || Models.isRoot(it)).toList();
    List<BusinessObject> found =
        all.stream().filter(it -> name.equals(it.getName()) || name.equals(qualified(it))).toList();
    if (found.isEmpty()) {
      String names =
          all.stream().limit(20).map(BusinessObject::getName).collect(Collectors.joining(", "));
      throw new Refusal(
          "there is no "
              + (root ? "root object " : "object ")
              + name
              + (all.isEmpty() ? "" : "; there are " + names + (all.size() > 20 ? ", ..." : "")));
    }
    if (found.stream().map(Pictures::qualified).distinct().count() > 1) {
      throw new Refusal(
          "several maps have " + name + "; name one, such as " + qualified(found.get(0)));
    }
    return elements.id(found.get(0));
  }

  private static String qualified(BusinessObject object) {
    return Analysis.of(object).maps().of(object).name() + "." + object.getName();
  }

  /** The kind that tells most of the project: one whose jobs fill tables has no hierarchy. */
  public Diagram.Kind firstKind() {
    Elements elements = diagrams.elements();
    return elements.objects().isEmpty() && !elements.tableMappings().isEmpty()
        ? Diagram.Kind.MAPPING
        : Diagram.Kind.HIERARCHY;
  }

  public Diagram of(Viewing viewing) {
    return diagrams.of(viewing);
  }

  public static void write(Diagram diagram, Path file) {
    ReportFile.write(file, Svg.file(Drawing.of(diagram)));
  }

  /**
   * What became of each type of object in a run.
   *
   * @param run an output folder, the id of an archived run, or {@code latest}
   */
  public static Map<String, Box.Counts> counts(Path project, String run) {
    Path folder =
        Files.isDirectory(Path.of(run)) ? Path.of(run) : new RunArchive(project).find(run).output();
    Map<String, Box.Counts> counts = new HashMap<>();
    RunResult.in(folder)
        .orElseThrow(() -> new Refusal(run + " is not the output of a run: it has no run.json"))
        .objects()
        .forEach(
            (type, fates) ->
                counts.put(
                    type,
                    new Box.Counts(
                        fates.getOrDefault(Fate.DELIVERED.word(), 0L),
                        fates.getOrDefault(Fate.REJECTED.word(), 0L)
                            + fates.getOrDefault(Fate.UNREADABLE.word(), 0L))));
    return counts;
  }
}
