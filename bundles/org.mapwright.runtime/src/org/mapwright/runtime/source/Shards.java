package org.mapwright.runtime.source;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;

/**
 * Where the staged rows of a table or a view are on a cluster: in shards of consecutive rows, each
 * of which one task works on.
 *
 * @param source its place among all tables and views of the run
 * @param all in the order of their rows; at least one
 */
public record Shards(int source, List<Shard> all, Places places) implements Serializable {
  /**
   * Some blocks of a shared file, which lists them at {@code notes}. With no file, it has no rows.
   */
  public record Shard(String file, long notes, int length, int lastRow, long bytes)
      implements Serializable {}

  public Shards {
    all = all.isEmpty() ? List.of(new Shard("", 0, 0, 0, 0)) : List.copyOf(all);
  }

  public int count() {
    return all.size();
  }

  public long bytes() {
    return all.stream().mapToLong(Shard::bytes).sum();
  }

  int lastRow() {
    return all.get(all.size() - 1).lastRow;
  }

  /** The number of the shard that has this row. */
  public int of(int row) {
    int low = 0;
    for (int high = all.size() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (all.get(middle).lastRow < row) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Gives a task's staging the rows of one shard, as if they were all. */
  public StagedRows open(int number, Staging staging) {
    StagedRows rows = staging.all().get(source);
    Shard shard = all.get(number);
    if (!shard.file.isEmpty()) {
      Scratch file = staging.scratch().share(Path.of(shard.file));
      Bytes notes = new Bytes(0);
      file.read(new Scratch.Extent(shard.notes, shard.length), notes);
      rows.restore(file, notes.buffer());
      rows.startAt(number == 0 ? 0 : all.get(number - 1).lastRow + 1);
    }
    return rows;
  }

  /** Lets a task's staging name the file and the line of any of these rows. */
  public void name(Staging staging) {
    if (staging.all().get(source).source() instanceof Source.Table table) {
      staging.name(table, places.reader(staging.scratch()));
    }
  }
}
