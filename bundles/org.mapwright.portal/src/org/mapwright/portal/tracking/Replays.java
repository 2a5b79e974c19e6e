package org.mapwright.portal.tracking;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.mapwright.portal.maps.CurrentMaps;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.web.Background;
import org.mapwright.project.Project;
import org.mapwright.project.runs.Replay;
import org.mapwright.runtime.director.Budget;

/** Migrates a run's input again, with that run's maps and translations, to follow objects. */
public final class Replays implements AutoCloseable {
  private final CurrentMaps maps;
  private final Budget budget;
  private final Background<Story> worker = new Background<>("portal-replay", 0);

  public Replays(CurrentMaps maps, Budget budget) {
    this.maps = maps;
    this.budget = budget;
  }

  /** Empty while the work goes on. */
  Optional<Story> explain(Run run, Subject subject) {
    return worker.ask(
        List.of(run.id(), subject),
        () -> {
          Replay replay = of(run);
          return Story.of(
              replay.director().explain(subject.type(), subject.key()),
              replay.changedInputs(),
              maps.get(),
              run);
        });
  }

  public Replay of(Run run) {
    return new Replay(
        new Project(maps.get().files()),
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
