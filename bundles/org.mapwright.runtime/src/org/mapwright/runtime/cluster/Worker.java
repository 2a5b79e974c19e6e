package org.mapwright.runtime.cluster;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Fingerprints;
import org.mapwright.runtime.director.Preparation;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Directory;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Refusal;

/**
 * What the tasks of one run share within one process: the engines, value sets, and what earlier
 * tasks have found.
 */
final class Worker {
  static final int DUPLICATES = 0;
  static final int BROKEN = 1;

  private static @Nullable Worker latest;

  final Assignment assignment;
  final RunRequest request;
  final InputFiles files;
  final Environment environment;
  private final Scratch scratch = newScratch();
  private @Nullable Knowledge knowledge;

  /** What is known in one attempt. It is outside the heap, on this machine's disk. */
  record Knowledge(
      int attempt,
      Scratch file,
      Fingerprints.Findings findings,
      Directory directory,
      Set<String> complete) {}

  private Worker(Assignment assignment, TableFiles tables) {
    if (!assignment.work().isDirectory()) {
      throw new Refusal(
          "an executor cannot see "
              + assignment.work()
              + "; all machines need the project, the input and the output at the same paths");
    }
    this.assignment = assignment;
    this.request = assignment.request(ClusterDirector.engine());
    this.files = request.inputFiles(tables);
    Job job = request.job();
    Preparation prepared = new Preparation(job.target(), job.maps(), files, scratch);
    prepared.setParameters(assignment.settings(), true);
    prepared.loadValueSets(Map.of());
    prepared.refuseProblems();
    this.environment = prepared.environment();
    job.facts().tables().forEach(table -> environment.joins().addAll(table.joins()));
  }

  static synchronized Worker of(Assignment assignment, TableFiles tables) {
    if (latest == null || !latest.assignment.id().equals(assignment.id())) {
      latest = new Worker(assignment, tables);
    }
    return latest;
  }

  static Scratch newScratch() {
    return new Scratch(Path.of(System.getProperty("java.io.tmpdir")));
  }

  /** Loads what this process does not know yet. */
  synchronized Knowledge knowledge(Round round) {
    Knowledge known = knowledge;
    if (known != null && known.attempt > round.attempt()) {
      throw new CancellationException("the task belongs to an attempt that is over");
    }
    try {
      known = known == null || known.attempt < round.attempt() ? begin(round) : known;
      for (ObjectType type : environment.target().roots()) {
        List<Round.Parts> roots = round.related().get(type.name());
        if (roots != null && known.complete.add(type.name())) {
          Directory directory = known.directory;
          roots.forEach(
              parts -> parts.read(assignment, (entries, kind) -> directory.addAll(type, entries)));
        }
      }
    } catch (RuntimeException | Error e) {
      knowledge = null; // The task will be tried again, and must not take half for the whole.
      throw e;
    }
    knowledge = known;
    return known;
  }

  private Knowledge begin(Round round) {
    if (knowledge != null) {
      knowledge.file.close();
    }
    Scratch file = scratch.sibling();
    Fingerprints.Findings findings = new Fingerprints.Findings(file);
    round.duplicates().forEach(parts -> load(parts, DUPLICATES, findings.duplicates()));
    round.broken().forEach(parts -> load(parts, BROKEN, findings.broken()));
    Directory directory = new Directory(environment.target().roots(), file);
    environment.set(directory);
    return new Knowledge(round.attempt(), file, findings, directory, new HashSet<>());
  }

  private void load(Round.Parts parts, int wanted, DiskMap set) {
    parts.read(
        assignment,
        (hashes, kind) -> {
          if (kind == wanted) {
            Fingerprints.addAll(hashes, set);
          }
        });
  }
}
