package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Source;

/** Takes in the tables of a run, and gathers the rows of each export's roots. */
public final class Intake {
  private final Staging staging;
  private final KeptTables kept;
  private final Map<ObjectType, List<Feed>> byType = new HashMap<>();
  private final Map<Export, Partitions> partitions = new LinkedHashMap<>();
  private final Streams streams;

  /**
   * Reads nothing yet.
   *
   * @param limit the most bytes of a range of roots, unless one root has more
   * @param indexMemory the most bytes of a {@link RootIndex}; with none, the database does all
   *     joins
   */
  public Intake(
      List<ExportEngine> maps, Staging staging, KeptTables kept, long limit, long indexMemory) {
    this.staging = staging;
    this.kept = kept;
    this.streams = new Streams(staging);
    for (ExportEngine map : maps) {
      for (Export export : map.exports()) {
        partitions.put(
            export, new Partitions(export, partitions.size(), staging, kept, limit, indexMemory));
      }
    }
  }

  /**
   * Recalls what the last run has gathered.
   *
   * @param keepsAll whether to keep rows that can have changed, too, for a rerun to compare
   */
  public void recall(boolean keepsAll) {
    partitions.values().forEach(each -> each.recall(keepsAll));
    staging.all().stream()
        .filter(rows -> rows.source() instanceof Source.View && isKeptInPlace(rows.source()))
        .forEach(rows -> rows.use(kept.memory().newFile(true)));
  }

  private boolean isKeptInPlace(Source source) {
    return partitions.values().stream().anyMatch(each -> each.keepsInPlace(source));
  }

  /**
   * Leaves a table unread where its rows can be mapped as they are read.
   *
   * @param again opens a table once more
   * @param memory for the tables that it is joined to
   */
  public void allowStreams(
      Function<Source.Table, TableReader> again, Environment environment, long memory) {
    streams.allow(partitions.keySet(), new Streams.Means(again, environment, memory));
  }

  /** The tables that have been left unread. */
  public List<Source.Table> streamed() {
    return streams.tables();
  }

  /** Those tables that can go straight to their roots come last. */
  public void read(
      Map<Source.Table, TableReader> readers, BiConsumer<Source.Table, Double> progress) {
    Map<Source, Partitions> dealt = new HashMap<>();
    partitions.values().forEach(each -> each.dealable().forEach(table -> dealt.put(table, each)));
    List<Source.Table> tables = new ArrayList<>(readers.keySet());
    tables.sort(Comparator.comparing(table -> dealt.containsKey(table) || streams.wants(table)));
    for (Source.Table table : tables) {
      TableReader reader = requireNonNull(readers.get(table));
      Runnable onProgress = () -> progress.accept(table, reader.progress());
      Partitions into = dealt.get(table);
      StagedRows rows = staging.of(table);
      staging.name(table, reader);
      if (kept.restore(rows, order -> into != null && into.takes(table, order))
          || streams.takes(table, reader)) {
        continue;
      }
      Optional<String> order =
          into == null ? Optional.empty() : into.read(table, reader, onProgress);
      if (order.isEmpty()) {
        boolean toKeep = kept.key(table) != null || isKeptInPlace(table);
        staging.read(table, reader, onProgress, kept.memory().newFile(toKeep));
      }
      kept.keep(rows, order.orElse(KeptTables.BY_ROW));
    }
  }

  /** One for each export of the type. They are gathered when first asked for. */
  public List<Feed> feeds(ObjectType type) {
    return byType.computeIfAbsent(type, this::gather);
  }

  private List<Feed> gather(ObjectType type) {
    List<Feed> feeds = new ArrayList<>();
    partitions.forEach(
        (export, rows) -> {
          if (export.type() == type) {
            StreamedFeed.Plan stream = streams.of(export);
            feeds.add(
                stream == null
                    ? new ExportFeed(rows, feeds.size(), staging)
                    : new StreamedFeed(stream, feeds.size(), staging));
          }
        });
    return feeds;
  }
}
