package org.mapwright.runtime.cluster;

import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.Shards;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.store.Parcel;

/**
 * Runs tasks on many machines, and SQL over their rows. A task may run twice, and must then give
 * the same.
 */
public interface Cluster {
  /** What each of some tasks does with its part of the input. */
  @FunctionalInterface
  interface Step<I> extends Serializable {
    void run(Task task, I input);
  }

  /** The parcels that some tasks send, or get. */
  interface Flow {
    /** What the tasks send that do this with the parcels. Nothing runs yet. */
    Flow each(Step<Iterator<Parcel>> step);

    /**
     * Runs the tasks, keeps what they send, and returns what they tell the driver, in their order.
     */
    List<Serializable> run();
  }

  /**
   * Brings the parcels of one channel to so many tasks, by their addresses. With no flow, the tasks
   * get none.
   */
  Flow deliver(List<Flow> flows, int channel, int tasks);

  /**
   * Makes a map's tables, views and links known to SQL. Parameters are in the standard spelling.
   */
  void define(
      ExportEngine map, Map<StagedRows, Shards> tables, Map<String, @Nullable String> parameters);

  /**
   * What the tasks send that do this with the rows of a relation.
   *
   * @param ordered whether the rows are to be in the order of the first column, within a task and
   *     from task to task
   */
  Flow query(ExportEngine map, String relation, boolean ordered, Step<ExportDatabase.Cursor> step);

  /** Starts the cluster's part in one run. */
  @FunctionalInterface
  interface Factory {
    Cluster open(Assignment assignment);
  }
}
