package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Workspace;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.model.Job;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.value.Refusal;

/**
 * A project's maps as they run: after the stores that ask for it were rescanned, and with each copy
 * spelled out as tables, structures and mappings. The files themselves are not changed.
 */
public final class Readiness {
  /** Most projects have neither, and a run with a cached engine should not have to parse. */
  private static final Pattern RESCAN = Pattern.compile("\\brescan\\s+before\\s+run\\b");

  private static final Pattern COPY =
      Pattern.compile("\\bcopy\\s+(?:`[^`]*`|[\\w.]|\\P{ASCII})+\\s+to\\b");

  private final Map<String, List<String>> notes = new HashMap<>();
  private final Map<String, RuntimeException> failures = new TreeMap<>();
  private final @Nullable Rescan rescan;
  private final ProjectFiles files;
  private boolean saved;

  /**
   * Scans what has to be scanned.
   *
   * @throws ModelErrors if a map cannot be parsed
   */
  public Readiness(ProjectFiles written) {
    rescan = mentions(written, RESCAN) ? Rescan.of(written, Rescan.Options.BEFORE_RUN) : null;
    Map<String, String> maps = rescan == null ? written.maps() : rescan.after();
    if (mentions(written, COPY)) {
      maps = expand(maps, written.folder());
    }
    files = new ProjectFiles(written.folders(), maps, written.java(), written.libraries());
  }

  private static boolean mentions(ProjectFiles files, Pattern words) {
    return files.maps().values().stream().anyMatch(text -> words.matcher(text).find());
  }

  private Map<String, String> expand(Map<String, String> maps, Path folder) {
    Draft draft = new Draft(maps);
    LiveModel model = draft.model();
    List<Marker> errors =
        Findings.of(model).stream().filter(marker -> marker.finding().error()).toList();
    List<Job> jobs = model.analysis().maps().jobs();
    List<Marker> outside =
        errors.stream().filter(it -> jobs.stream().noneMatch(job -> isIn(it, job))).toList();
    if (!outside.isEmpty() || errors.stream().anyMatch(it -> it.finding().code() == Code.SYNTAX)) {
      ModelErrors.throwIfAny(new Workspace(maps).check());
    }
    List<Edit> edits = new ArrayList<>();
    for (Job job : jobs.stream().filter(it -> !it.getCopies().isEmpty()).toList()) {
      try {
        ModelErrors.throwIfAny(
            errors.stream().filter(it -> isIn(it, job)).map(Marker::finding).toList());
        CopyJob copying = new CopyJob(model, job, folder);
        edits.addAll(copying.edits());
        notes.put(job.getName(), copying.notes());
      } catch (Refusal | ModelErrors e) {
        // It stays behind as an unfinished job, and the others run.
        failures.put(job.getName(), e);
        job.getCopies().forEach(copy -> edits.add(CopyJob.replace(model, copy, "")));
      }
    }
    Change change = new Change("Spell out the copies", edits);
    Map<String, String> expanded = new TreeMap<>();
    maps.forEach((path, text) -> expanded.put(path, change.applyTo(path, text)));
    return expanded;
  }

  private static boolean isIn(Marker marker, Job job) {
    return marker.span().touches(Piece.spanOf(job));
  }

  public ProjectFiles files() {
    return files;
  }

  /**
   * Throws what kept the job's copies from being planned, if anything did.
   *
   * @param job null for any
   */
  public void require(@Nullable String job) {
    failures.forEach(
        (name, failure) -> {
          if (job == null || job.equals(name)) {
            throw failure;
          }
        });
  }

  /** Writes the edits of the rescan, as a run begins, and returns what that run has to say. */
  public synchronized List<String> begin(String job) {
    List<String> all = new ArrayList<>();
    if (rescan != null && !saved) {
      rescan.apply();
      saved = true;
      for (StoreReport store : rescan.stores()) {
        String start = "Rescan of " + store.name() + ": ";
        if (!store.problem().isEmpty()) {
          all.add(start + store.problem());
        }
        store.differences().stream()
            .filter(it -> it.outcome() == StoreReport.Outcome.EDITED)
            .forEach(it -> all.add(start + it.table() + ": " + it.message()));
      }
    }
    all.addAll(notes.getOrDefault(job, List.of()));
    return all;
  }
}
