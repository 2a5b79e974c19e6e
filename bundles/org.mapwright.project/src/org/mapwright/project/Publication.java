package org.mapwright.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.generator.PublishedTemplate;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.format.MapFormatter;
import org.mapwright.model.MapPart;
import org.mapwright.runtime.value.Refusal;

/**
 * The requirements of one Target Map, against those that were published before.
 *
 * @param first whether nothing was published before
 */
public record Publication(
    String name, Path file, String text, boolean first, List<RequirementChanges.Change> changes) {
  /**
   * One for each Target Map of the project. Errors of its Source Maps do not stand in the way: they
   * may be just what the changes break.
   */
  public static List<Publication> prepare(Project project, Path folder) {
    Workspace workspace = project.compilation().workspace();
    ModelErrors.throwIfAny(workspace.syntaxErrors());
    List<WholeMap> targets =
        workspace.analysis().maps().targets().stream().filter(map -> !map.isPublished()).toList();
    if (targets.isEmpty()) {
      throw new Refusal("the project has no Target Map to publish");
    }
    List<MapPart> parts = targets.stream().flatMap(map -> map.parts().stream()).toList();
    ModelErrors.throwIfAny(
        project.compilation().modelFindings().stream()
            .filter(finding -> parts.stream().anyMatch(part -> holds(part, finding)))
            .toList());
    return targets.stream()
        .map(map -> prepare(map, workspace.analysis(), folder.resolve(map.name() + ".mw")))
        .toList();
  }

  private static boolean holds(MapPart part, Finding finding) {
    INode node = NodeModelUtils.getNode(part);
    return finding.file().equals(Workspace.fileOf(part))
        && finding.line() >= node.getStartLine()
        && finding.line() <= node.getEndLine();
  }

  private static Publication prepare(WholeMap map, Analysis analysis, Path file) {
    String text = formatted(PublishedTemplate.published(map, analysis).toString());
    if (!Files.exists(file)) {
      return new Publication(map.name(), file, text, true, List.of());
    }
    Workspace before =
        new Workspace(Map.of(String.valueOf(file.getFileName()), ProjectFiles.text(file)));
    List<WholeMap> maps = before.analysis().maps().all();
    if (before.check().stream().anyMatch(Finding::error)
        || maps.size() != 1
        || !maps.get(0).isPublished()
        || !maps.get(0).name().equals(map.name())
        || !before.analysis().maps().jobs().isEmpty()) {
      throw new Refusal(
          file
              + " is no published "
              + map.name()
              + " that this Mapwright can read, so it is not overwritten; move it away");
    }
    return new Publication(
        map.name(), file, text, false, RequirementChanges.between(maps.get(0), map));
  }

  /** The file lies in projects, whose `format --check` must pass on it. */
  private static String formatted(String text) {
    return MapFormatter.format(
        new Workspace(Map.of("map.mw", text)).files().values().iterator().next());
  }

  public boolean isCurrent() {
    return !first
        && ProjectFiles.text(file).replace("\r\n", "\n").equals(text.replace("\r\n", "\n"));
  }

  public void write() {
    ProjectFiles.replace(file, text);
  }

  /** What another project's check would find with these requirements, and does not find now. */
  public static List<Finding> breaks(List<Publication> publications, ProjectFiles other) {
    Workspace now = new Workspace(other.maps());
    Map<String, String> texts =
        publications.stream().collect(Collectors.toMap(Publication::name, Publication::text));
    List<WholeMap> held =
        now.analysis().maps().targets().stream()
            .filter(map -> map.isPublished() && texts.containsKey(map.name()))
            .toList();
    if (held.isEmpty()) {
      throw new Refusal(
          other.folder()
              + " does not build on the published "
              + String.join(" or ", new TreeSet<>(texts.keySet())));
    }
    Map<String, String> maps = new TreeMap<>(other.maps());
    held.forEach(
        map -> maps.put(Workspace.fileOf(map.first()), requireNonNull(texts.get(map.name()))));
    List<Finding> known = now.check();
    return new Workspace(maps)
        .check().stream().filter(finding -> !known.contains(finding)).toList();
  }
}
