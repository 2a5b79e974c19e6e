package org.mapwright.workbench.results;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.Parameter;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.projects.MapProject;

/**
 * What the user chose for a project's runs, for as long as the workbench is open. What is empty is
 * left to the job.
 */
public record RunChoice(String job, String input, String output, Map<String, String> settings) {
  private static final Map<MapProject, RunChoice> LAST = new ConcurrentHashMap<>();

  public static RunChoice last(MapProject project) {
    return LAST.getOrDefault(project, new RunChoice("", "", "", Map.of()));
  }

  public void remember(MapProject project) {
    LAST.put(project, this);
  }

  /** With the first job, if none was chosen or that one is gone. */
  public RunRequest request(MapProject project, Engine engine) {
    return request(project, engine, Budget.defaults());
  }

  RunRequest request(MapProject project, Engine engine, Budget limits) {
    Job chosen =
        engine.jobs().stream()
            .min(Comparator.comparing(each -> !each.name().equals(job)))
            .orElseGet(() -> RunRequest.choose(engine, null));
    Map<String, String> known = new HashMap<>(settings);
    known.keySet().retainAll(parameters(chosen).stream().map(Parameter::name).toList());
    return new RunRequest(
        chosen,
        List.of(project.folder()),
        folder(project, input),
        folder(project, output),
        null,
        known,
        limits);
  }

  public static List<Parameter> parameters(Job job) {
    return job.maps().stream().flatMap(map -> map.parameters().stream()).toList();
  }

  /**
   * Whether a run can start without a question: the job is clear, and each parameter has a value.
   */
  public boolean isComplete(MapProject project, Engine engine) {
    Job chosen = request(project, engine).job();
    return (engine.jobs().size() == 1 || chosen.name().equals(job))
        && parameters(chosen).stream()
            .allMatch(
                it ->
                    it.fallback() != null
                        || settings.containsKey(it.name())
                        || chosen.settings().containsKey(it.name()));
  }

  private static @Nullable Path folder(MapProject project, String name) {
    return name.isBlank() ? null : resolve(project, name);
  }

  /** A folder that the user has typed, from the project's. */
  public static Path resolve(MapProject project, String name) {
    try {
      return project.folder().resolve(name).normalize();
    } catch (InvalidPathException e) {
      throw new Refusal(name + " is not the name of a folder", e);
    }
  }
}
