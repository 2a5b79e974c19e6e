package org.mapwright.project.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;

/**
 * An archived run, made again to look inside it. It has the maps, Java, translations, parameters
 * and generated keys of that run. Its input is not archived, and is read as it is now.
 */
public record Replay(Project project, ArchivedRun run, Budget budget, Progress progress) {
  /** Is only for what writes nothing, such as {@link Director#explain}. */
  public Director director() {
    ProjectFiles then = run.maps();
    ProjectFiles now = project.files();
    Job job =
        new Project(new ProjectFiles(now.folders(), then.maps(), then.java(), now.libraries()))
            .job(run.job());
    Map<String, String> settings = new TreeMap<>(run.record().parameters());
    settings.values().removeIf(value -> value == null || value.isEmpty());
    return new Director(
        new RunRequest(
            job,
            project.files().folders(),
            Path.of(run.record().input()),
            null,
            null,
            settings,
            budget),
        StandardConnectors.create(),
        progress,
        new Director.Earlier(run.definition(), run.output()));
  }

  /** The names of the input files that are gone, or are no longer as the run read them. */
  public List<String> changedInputs() {
    return run.record().inputs().stream()
        .filter(
            input -> Path.of(input.path()).startsWith(run.record().input()) && !input.isCurrent())
        .map(run::nameOf)
        .toList();
  }
}
