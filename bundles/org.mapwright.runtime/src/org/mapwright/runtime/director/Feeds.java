package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.source.ExportFeed;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Pipeline;

/** Gathers the rows of each type's roots, in the order of the run and a step ahead of it. */
public final class Feeds implements Function<ObjectType, List<Feed>>, AutoCloseable {
  private final IdentityHashMap<ObjectType, FutureTask<List<Feed>>> byType =
      new IdentityHashMap<>();
  private final ExecutorService ahead =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "mapwright-gather"));

  public Feeds(TargetEngine target, List<ExportEngine> sources, Staging staging, Budget limits) {
    for (ObjectType type : target.roots()) {
      List<Export> exports =
          sources.stream()
              .flatMap(map -> map.exports().stream())
              .filter(export -> export.type() == type)
              .toList();
      FutureTask<List<Feed>> task =
          new FutureTask<>(
              () ->
                  IntStream.range(0, exports.size())
                      .<Feed>mapToObj(
                          i ->
                              new ExportFeed(
                                  exports.get(i),
                                  i,
                                  staging,
                                  limits.batchBytes(),
                                  limits.indexMemory()))
                      .toList());
      byType.put(type, task);
      if (limits.threads() > 1) {
        ahead.execute(task);
      }
    }
  }

  @Override
  public List<Feed> apply(ObjectType type) {
    FutureTask<List<Feed>> task = requireNonNull(byType.get(type));
    task.run();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw Pipeline.unchecked(requireNonNull(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the run was interrupted");
    }
  }

  /** Waits for what is under way, as it still uses the database. */
  @Override
  public void close() {
    byType.values().forEach(task -> task.cancel(false));
    CompletableFuture.runAsync(ahead::shutdown, ahead).join();
  }
}
