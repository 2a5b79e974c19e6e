package org.mapwright.portal.runs;

import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.web.Denial;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunResult;
import org.mapwright.runtime.value.Refusal;

/** The project's runs, wherever they were started. All lists have the newest first. */
public final class History {
  private final RunArchive archive;
  private final CurrentMaps maps;
  private final Map<String, Optional<RunResult>> results =
      CacheBuilder.newBuilder().maximumSize(5000).<String, Optional<RunResult>>build().asMap();

  public History(CurrentMaps maps) {
    this.archive = new RunArchive(maps.folder());
    this.maps = maps;
  }

  public List<Run> all() {
    return archive.runs().stream().map(this::view).toList();
  }

  public List<Run> of(String job) {
    return all().stream().filter(run -> run.job().equals(job)).toList();
  }

  /** The reasons why folders of the archive cannot be read. */
  public List<String> unreadable() {
    return archive.list().unreadable();
  }

  public Run get(String id) {
    try {
      ArchivedRun found = archive.find(id);
      if (found.id().equals(id)) {
        return view(found);
      }
    } catch (Refusal e) {
      throw Denial.notFound("run " + id + " that can be read");
    }
    throw Denial.notFound("run " + id);
  }

  private Run view(ArchivedRun run) {
    Optional<RunResult> result =
        run.status().hasOutput()
            ? results.computeIfAbsent(run.id(), id -> resultOf(run))
            : Optional.empty();
    Catalogue catalogue = maps.get();
    return new Run(
        run,
        result.orElse(null),
        result.stream()
            .flatMap(it -> it.objects().keySet().stream())
            .filter(type -> catalogue.depth(type) == 0)
            .toList());
  }

  private static Optional<RunResult> resultOf(ArchivedRun run) {
    try {
      return run.result();
    } catch (Refusal e) {
      return Optional.empty(); // One damaged run must not take all pages with it.
    }
  }
}
