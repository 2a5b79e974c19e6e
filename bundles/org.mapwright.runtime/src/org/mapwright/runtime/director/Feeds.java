package org.mapwright.runtime.director;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.source.ExportFeed;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.Staging;

/**
 * Gathers the rows of each type's roots when its turn first comes, and keeps them for later
 * attempts.
 */
public final class Feeds implements Function<ObjectType, List<Feed>> {
  private final List<ExportEngine> sources;
  private final Staging staging;
  private final Budget budget;
  private final Map<ObjectType, List<Feed>> byType = new HashMap<>();

  public Feeds(List<ExportEngine> sources, Staging staging, Budget budget) {
    this.sources = sources;
    this.staging = staging;
    this.budget = budget;
  }

  @Override
  public List<Feed> apply(ObjectType type) {
    return byType.computeIfAbsent(type, this::gather);
  }

  private List<Feed> gather(ObjectType type) {
    List<Export> exports =
        sources.stream()
            .flatMap(map -> map.exports().stream())
            .filter(export -> export.type() == type)
            .toList();
    return IntStream.range(0, exports.size())
        .<Feed>mapToObj(
            i ->
                new ExportFeed(
                    exports.get(i), i, staging, budget.batchBytes(), budget.indexMemory()))
        .toList();
  }
}
