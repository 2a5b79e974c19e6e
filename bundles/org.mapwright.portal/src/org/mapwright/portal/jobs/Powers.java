package org.mapwright.portal.jobs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Literals;
import org.mapwright.model.Job;
import org.mapwright.model.MapFile;
import org.mapwright.model.Setting;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.TopLevel;
import org.mapwright.portal.maps.Boundary;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.runtime.value.Refusal;

/**
 * Judges an edit by what the project means afterwards, whatever was typed to get there. Only what
 * is listed here as harmless may change, so a clause that the language gains is closed by default.
 */
record Powers(Catalogue catalogue) {
  private static final Set<String> HARMLESS =
      Set.of(
          "name",
          "description",
          "tags",
          "target",
          "sources",
          "tables",
          "statuses",
          "after",
          "keep",
          "language",
          "tolerance",
          "outputFormat",
          "outputPlace",
          "header",
          "separator",
          "quoting",
          "encoding",
          "extension",
          "newline",
          "dates",
          "timestamps",
          "decimals",
          "mappings");

  /** Are checked each in its own way. */
  private static final Set<String> CHECKED = Set.of("input", "files", "output", "settings");

  /** Refuses unless {@code after} differs from the present texts only in what a person may edit. */
  void check(Map<String, String> after) {
    Workspace then = new Workspace(catalogue.files().mapsInUse());
    Workspace now = new Workspace(after);
    if (now.syntaxErrors().size() > then.syntaxErrors().size()
        || !others(now).equals(others(then))) {
      throw new Refusal(
          "That would change more than this field. Take out any /* or // and try again.");
    }
    Map<String, Job> before = Models.byName(then.analysis().maps().jobs());
    List<Job> jobs = now.analysis().maps().jobs();
    List<Job> gone =
        before.values().stream()
            .filter(old -> !Models.byName(jobs).containsKey(old.getName()))
            .toList();
    for (Job job : jobs) {
      // A job with a new name is a new job, or the one whose name has gone.
      check(
          job, Optional.ofNullable(before.get(job.getName())).or(() -> gone.stream().findFirst()));
    }
  }

  private static List<String> others(Workspace workspace) {
    return workspace.files().values().stream()
        .flatMap(file -> Models.only(MapFile.class, file.getContents()).stream())
        .flatMap(file -> file.getElements().stream())
        .filter(element -> !(element instanceof Job))
        .map((TopLevel element) -> Models.text(element))
        .toList();
  }

  private void check(Job job, Optional<Job> old) {
    for (EStructuralFeature feature : job.eClass().getEAllStructuralFeatures()) {
      if (!HARMLESS.contains(feature.getName())
          && !CHECKED.contains(feature.getName())
          && !written(job, feature).equals(old.map(it -> written(it, feature)).orElse(List.of()))) {
        throw new Refusal("A job's " + feature.getName() + " cannot be changed in the Portal.");
      }
    }
    Boundary boundary = new Boundary(catalogue);
    for (Function<Job, @Nullable String> folder :
        List.<Function<Job, @Nullable String>>of(Job::getInput, Job::getOutput)) {
      String path = folder.apply(job);
      if (path != null && !path.equals(old.map(folder).orElse(null))) {
        boundary.typedFolder(path);
      }
    }
    List<String> named =
        old.stream().flatMap(it -> it.getFiles().stream()).map(Models::text).toList();
    job.getFiles().stream()
        .filter(it -> !named.contains(Models.text(it)))
        .forEach(it -> boundary.typedFile(Jobs.input(job), it.getPath()));
    List<String> known =
        old.stream().flatMap(it -> it.getSettings().stream()).map(Models::text).toList();
    job.getSettings().stream()
        .filter(it -> !known.contains(Models.text(it)))
        .forEach(it -> check(it, boundary));
  }

  private void check(Setting setting, Boundary boundary) {
    if (setting.getValue() instanceof TextLiteral text) {
      boundary.partOfName(text.getValue());
    } else if (catalogue.computesFileNames() && !Literals.isLiteral(setting.getValue())) {
      throw new Refusal("This project builds file names from parameters, so give a plain value.");
    }
  }

  private static List<String> written(Job job, EStructuralFeature feature) {
    return NodeModelUtils.findNodesForFeature(job, feature).stream()
        .map(NodeModelUtils::getTokenText)
        .toList();
  }
}
