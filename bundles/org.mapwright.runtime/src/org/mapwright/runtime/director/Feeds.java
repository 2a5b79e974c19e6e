package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.ExportFeed;
import org.mapwright.runtime.source.Feed;
import org.mapwright.runtime.source.Partitions;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableReader;

/**
 * Reads the tables, gathers the rows of each type's roots when its turn first comes, and keeps them
 * for later attempts.
 */
public final class Feeds implements Function<ObjectType, List<Feed>> {
  private final Staging staging;
  private final Map<Export, Partitions> partitions = new LinkedHashMap<>();
  private final Map<ObjectType, List<Feed>> byType = new HashMap<>();

  public Feeds(List<ExportEngine> sources, Staging staging, Budget budget) {
    this(sources, staging, budget, budget.indexMemory());
  }

  /** With no memory for an index, the export database does all joins. */
  Feeds(List<ExportEngine> sources, Staging staging, Budget budget, long indexMemory) {
    this.staging = staging;
    for (ExportEngine map : sources) {
      for (Export export : map.exports()) {
        partitions.put(export, new Partitions(export, staging, budget.batchBytes(), indexMemory));
      }
    }
  }

  /** Those tables that can go straight to their roots come last. */
  void read(Map<Source.Table, TableReader> readers, Watch watch, Progress progress) {
    Map<Source, Partitions> streamed = new HashMap<>();
    partitions
        .values()
        .forEach(each -> each.streamable().forEach(table -> streamed.put(table, each)));
    List<Source.Table> tables = new ArrayList<>(readers.keySet());
    tables.sort(Comparator.comparing(streamed::containsKey));
    for (Source.Table table : tables) {
      TableReader whole = requireNonNull(readers.get(table));
      TableReader reader = watch.reads(table.file(), whole);
      Runnable onProgress = () -> progress.update("Reading " + table.file(), whole.progress());
      Partitions into = streamed.get(table);
      if (into == null) {
        staging.read(table, reader, onProgress);
      } else {
        into.read(table, reader, onProgress);
      }
    }
  }

  @Override
  public List<Feed> apply(ObjectType type) {
    return byType.computeIfAbsent(type, this::gather);
  }

  private List<Feed> gather(ObjectType type) {
    List<Feed> feeds = new ArrayList<>();
    partitions.forEach(
        (export, rows) -> {
          if (export.type() == type) {
            feeds.add(new ExportFeed(rows, feeds.size(), staging));
          }
        });
    return feeds;
  }
}
