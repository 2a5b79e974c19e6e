package org.mapwright.portal.tracking;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Background;
import org.mapwright.project.Project;
import org.mapwright.project.runs.Replay;
import org.mapwright.runtime.director.Budget;

/** Migrates a run's input again, with that run's maps and translations, to follow objects. */
public final class Replays implements AutoCloseable {
  private final Path project;
  private final Budget budget;
  private final Background<Told> worker = new Background<>("portal-replay", 50);

  /** {@code changed} names the input files that are no longer as the run read them. */
  record Told(List<String> lines, List<String> changed) {}

  public Replays(Path project, Budget budget) {
    this.project = project;
    this.budget = budget;
  }

  /** Empty while the work goes on. */
  Optional<Told> explain(Run run, Subject subject) {
    return worker.ask(
        List.of(run.id(), subject),
        () -> {
          Replay replay = of(run);
          return new Told(
              replay.director().explain(subject.type(), subject.key()), replay.changedInputs());
        });
  }

  public Replay of(Run run) {
    return new Replay(
        Project.open(project),
        run.archived(),
        budget,
        (phase, done) -> {
          if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
          }
        });
  }

  @Override
  public void close() {
    worker.close();
  }
}
