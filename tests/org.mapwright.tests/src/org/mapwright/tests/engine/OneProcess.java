package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileTables;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.language.lineage.Flow;
import org.mapwright.runtime.cluster.Assignment;
import org.mapwright.runtime.cluster.Cluster;
import org.mapwright.runtime.cluster.Task;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Parcel;

/**
 * A cluster that runs its tasks one after the other, each twice, shuffles what they get, and leaves
 * the SQL to DuckDB.
 */
final class OneProcess implements Cluster, AutoCloseable {
  private final Assignment assignment;
  private final Random random = new Random(1);
  private final ExportDatabase database;
  private final Task scanner;

  OneProcess(Assignment assignment) {
    this.assignment = assignment;
    this.scanner = new Task(assignment, 0, new FileTables());
    this.database =
        StandardConnectors.create().databases().open(1, 256L << 20, assignment.work().toPath());
  }

  private record Parcels(OneProcess cluster, List<List<Parcel>> byTask) implements Flow {
    @Override
    public Flow each(Step<Iterator<Parcel>> step) {
      List<List<Parcel>> sent = new ArrayList<>();
      for (List<Parcel> parcels : byTask) {
        cluster.task(sent.size(), step, parcels.iterator());
        Collections.shuffle(parcels, cluster.random);
        sent.add(cluster.task(sent.size(), step, parcels.iterator()));
      }
      return new Parcels(cluster, sent);
    }

    @Override
    public List<Serializable> run() {
      return on(Parcel.DRIVER).map(Parcel::content).toList();
    }

    Stream<Parcel> on(int channel) {
      return byTask.stream().flatMap(List::stream).filter(parcel -> parcel.channel() == channel);
    }
  }

  private <I> List<Parcel> task(int number, Step<I> step, I input) {
    try (Task task = new Task(assignment, number, new FileTables())) {
      step.run(task, input);
      List<Parcel> sent = new ArrayList<>();
      task.parcels().forEachRemaining(sent::add);
      return sent;
    }
  }

  @Override
  public Flow deliver(List<Flow> flows, int channel, int tasks) {
    List<List<Parcel>> byTask = Stream.<List<Parcel>>generate(ArrayList::new).limit(tasks).toList();
    flows.stream()
        .flatMap(flow -> ((Parcels) flow).on(channel))
        .forEach(parcel -> byTask.get(parcel.address()).add(parcel));
    return new Parcels(this, byTask);
  }

  @Override
  public void define(
      ExportEngine map, Map<StagedRows, Shards> tables, Map<String, @Nullable String> parameters) {
    tables
        .values()
        .forEach(
            shards -> assertEquals(1, shards.count(), "DuckDB gets only one shard of a table"));
    database.setUp(map, tables.values().stream().map(scanner::open).toList(), parameters);
  }

  @Override
  public Flow query(
      ExportEngine map, String relation, boolean ordered, Step<ExportDatabase.Cursor> step) {
    try (ExportDatabase.Cursor rows = database.read(map.name(), relation, ordered ? 1 : 0)) {
      return new Parcels(this, List.of(task(0, step, rows)));
    }
  }

  @Override
  public void close() {
    database.close();
    scanner.close();
  }
}
