package org.mapwright.portal.tracking;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.store.Store;
import org.mapwright.portal.web.Background;
import org.mapwright.portal.web.Denial;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Refusal;

/**
 * The indexes of runs. Those of recent runs are built ahead, and others when they are asked for.
 */
public final class Indexes implements AutoCloseable {
  /** For how many runs of each job. */
  static final int RECENT = 10;

  /** Raised when the index's tables change, so that old files are not used. */
  private static final int LAYOUT = 2;

  /** Runs whose index could not be built. Only a page tries again, and shows why. */
  private final Set<String> damaged = ConcurrentHashMap.newKeySet();

  private final Store store;
  private final Feedback feedback;
  private final Background<EventIndex> builder = new Background<>("portal-index", 500);

  public Indexes(Store store, Feedback feedback) {
    this.store = store;
    this.feedback = feedback;
  }

  private Path file(Run run) {
    return store.cache().resolve(run.id() + "." + LAYOUT + "." + feedback.version(run) + ".db");
  }

  /** Builds nothing. */
  public Optional<EventIndex> existing(Run run) {
    return Optional.of(file(run)).filter(Files::exists).map(EventIndex::new);
  }

  /** Empty while it is being built. */
  public Optional<EventIndex> ask(Run run) {
    Path file = file(run);
    return existing(run).or(() -> builder.ask(file, () -> build(run, file)));
  }

  /** Waits for as long as it takes. */
  public EventIndex await(Run run) {
    Optional<EventIndex> index = ask(run);
    while (index.isEmpty() && !Thread.currentThread().isInterrupted()) {
      index = ask(run);
    }
    return index.orElseThrow(() -> new Denial(503, "The Portal is stopping."));
  }

  private EventIndex build(Run run, Path file) {
    Path events =
        run.archived().events().orElseThrow(() -> Denial.notFound("list of events in this run"));
    try {
      if (!Files.exists(file)) {
        IndexBuilder.build(events, feedback.events(run), store.scratch().resolve("index.db"), file);
      }
    } catch (Refusal e) {
      damaged.add(run.id());
      throw e;
    }
    builder.forget(file);
    return new EventIndex(file);
  }

  /** Starts on the newest run that lacks an index, and removes the indexes that are out of date. */
  public void keepUp(List<Run> runs) {
    Map<String, Integer> seen = new HashMap<>();
    runs.stream()
        .filter(run -> run.hasEvents() && seen.merge(run.job(), 1, Integer::sum) <= RECENT)
        .filter(run -> existing(run).isEmpty() && !damaged.contains(run.id()))
        .findFirst()
        .ifPresent(this::ask);
    Set<Path> wanted = runs.stream().map(this::file).collect(Collectors.toSet());
    if (Files.isDirectory(store.cache())) {
      FileNames.in(store.cache()).stream()
          .map(store.cache()::resolve)
          .filter(file -> !wanted.contains(file) && isOld(file))
          .forEach(file -> file.toFile().delete());
    }
  }

  /** A young file may belong to a run that has ended since the list was made. */
  private static boolean isOld(Path file) {
    return System.currentTimeMillis() - file.toFile().lastModified()
        > Duration.ofMinutes(1).toMillis();
  }

  @Override
  public void close() {
    builder.close();
  }
}
