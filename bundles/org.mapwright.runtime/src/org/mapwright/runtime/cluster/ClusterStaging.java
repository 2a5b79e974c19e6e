package org.mapwright.runtime.cluster;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.source.Places;
import org.mapwright.runtime.source.ShardWriter;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.Spread;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Parcel;

/** Stages the tables and views of a run on a cluster, and deals their rows to ranges of roots. */
final class ClusterStaging {
  private final Cluster cluster;
  private final Assignment assignment;
  private final Staging names;
  private final Map<Integer, Shards> staged = new TreeMap<>();
  private final Map<Export, Dealt> dealt = new HashMap<>();

  /** The entries of an export, at the tasks that are to map them. */
  record Dealt(Spread spread, Cluster.Flow entries) {}

  /** {@code names} has the run's tables and views, but no rows. */
  ClusterStaging(Cluster cluster, Assignment assignment, Staging names) {
    this.cluster = cluster;
    this.assignment = assignment;
    this.names = names;
  }

  /**
   * One task reads each table, as only a reader that starts at the top knows where a quoted cell
   * ends.
   */
  void readTables(DriftLog drift) {
    List<Integer> tables =
        names.all().stream()
            .filter(rows -> rows.source() instanceof Source.Table)
            .map(StagedRows::index)
            .toList();
    for (Serializable message :
        cluster
            .deliver(List.of(), Parcel.NEXT, tables.size())
            .each((task, none) -> read(task, tables.get(task.number)))
            .run()) {
      if (message instanceof Shards shards) {
        staged.put(shards.source(), shards);
      } else {
        drift.add((String) message);
      }
    }
  }

  private static void read(Task task, int source) {
    StagedRows rows = task.staging.all().get(source);
    Source.Table table = (Source.Table) rows.source();
    DriftLog drift = new DriftLog();
    try (TableReader reader =
            task.worker.files.open(table, Healing.ofSource(rows.map().matching(), table, drift));
        ShardWriter writer = task.writer(source)) {
      task.post.tellDriver(writer.table(reader, task.worker.request.limits().threads()));
    }
    drift.notes().forEach(task.post::tellDriver);
  }

  void query(ExportEngine map, Environment environment) {
    Map<StagedRows, Shards> tables = new LinkedHashMap<>();
    map.sources().stream()
        .filter(Source.Table.class::isInstance)
        .forEach(table -> tables.put(names.of(table), of(table)));
    if (!map.scripts().isEmpty()) {
      cluster.define(map, tables, Staging.parameters(map, environment));
    }
    for (Source source : map.sources()) {
      if (source instanceof Source.View) {
        int index = names.of(source).index();
        List<Serializable> shards =
            cluster
                .query(
                    map,
                    source.name() + Staging.TEXT,
                    true,
                    (task, rows) -> {
                      try (ShardWriter writer = task.writer(index)) {
                        writer.view(rows).forEach(task.post::tellDriver);
                      }
                    })
                .run();
        staged.put(
            index,
            new Shards(index, shards.stream().map(Shards.Shard.class::cast).toList(), Places.NONE));
      }
    }
  }

  Shards of(Source source) {
    return requireNonNull(staged.get(names.of(source).index()));
  }

  /** By the places of the tables and views. */
  List<Shards> all() {
    return List.copyOf(staged.values());
  }

  /** The rows are dealt when a task first needs them, and once for all attempts. */
  Dealt dealt(Export root) {
    return dealt.computeIfAbsent(root, this::deal);
  }

  private Dealt deal(Export root) {
    List<Export> levels = root.hierarchy().filter(export -> export.source() != null).toList();
    Spread spread =
        Spread.of(
            levels.stream().map(export -> of(requireNonNull(export.source()))).toList(),
            assignment.shardBytes());
    ExportEngine map = names.of(requireNonNull(root.source())).map();
    Shards roots = spread.levels().get(0);
    List<Cluster.Flow> flows = new ArrayList<>();
    flows.add(
        cluster
            .deliver(List.of(), Parcel.NEXT, roots.count())
            .each((task, none) -> spread.dealRoots(task.open(roots), task.post)));
    for (int i = 1; i < levels.size(); i++) {
      int level = i;
      Shards children = spread.levels().get(level);
      Cluster.Flow links =
          cluster.query(
              map,
              levels.get(level).links(),
              false,
              (task, rows) -> spread.sendLinks(level, rows, task.post));
      flows.add(
          cluster
              .deliver(List.of(links), Parcel.NEXT, children.count())
              .each(
                  (task, parcels) ->
                      spread.dealChildren(
                          level, task.number, task.open(children), parcels, task.post)));
    }
    return new Dealt(spread, cluster.deliver(flows, Parcel.NEXT, spread.tasks()));
  }
}
