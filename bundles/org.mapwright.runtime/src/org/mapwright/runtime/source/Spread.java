package org.mapwright.runtime.source;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Parcel;
import org.mapwright.runtime.store.Post;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * How the rows of one export are dealt to the tasks of a cluster. Each of the first tasks gets a
 * range of roots with all their children, and each of the others the orphans of one shard; so their
 * results, one after the other, are in the order of a local run.
 *
 * @param levels the rows of the root's export, and of all below it that have a source
 * @param span how many row numbers a range has
 */
public record Spread(List<Shards> levels, int span) implements Serializable {
  private static final int LINK = 3 * Integer.BYTES;

  /** {@code size} is about how many bytes a range is to have. */
  public static Spread of(List<Shards> levels, long size) {
    long wanted = levels.stream().mapToLong(Shards::bytes).sum() / size + 1;
    return new Spread(
        levels, (int) Math.min(Integer.MAX_VALUE, levels.get(0).lastRow() / wanted + 1));
  }

  private int ranges() {
    return levels.get(0).lastRow() / span + 1;
  }

  public int tasks() {
    return firstForOrphans(levels.size());
  }

  private int firstForOrphans(int level) {
    return ranges() + levels.subList(1, level).stream().mapToInt(Shards::count).sum();
  }

  /** Deals one shard of the roots. */
  public void dealRoots(StagedRows rows, Post post) {
    eachRow(
        rows,
        (row, records) -> {
          if (row.isReadable()) {
            enter(
                post.to(Parcel.NEXT, row.number() / span)
                    .putInt(Entry.tag(0, false))
                    .putInt(row.number())
                    .putInt(0),
                row,
                records);
          }
        });
  }

  /** Sends each link, which is a row, its parent and its root, to the shard that has the row. */
  public void sendLinks(int level, ExportDatabase.Cursor links, Post post) {
    Shards shards = levels.get(level);
    while (links.next()) {
      post.to(Parcel.NEXT, shards.of(links.number(0)))
          .putInt(links.number(0))
          .putInt(links.number(1))
          .putInt(links.number(2));
    }
  }

  /**
   * Deals one shard of children by its links. A row with no link stays unclaimed, and fails the
   * run.
   */
  public void dealChildren(
      int level, int shard, StagedRows rows, Iterator<Parcel> parcels, Post post) {
    Bytes links = new Bytes(0);
    parcels.forEachRemaining(parcel -> links.put((byte[]) parcel.content()));
    byte[] link = links.array();
    long[] byRow = new long[links.size() / LINK];
    Arrays.setAll(byRow, i -> (long) Bytes.intAt(link, i * LINK) << 32 | (long) i * LINK);
    Arrays.sort(byRow);
    int orphans = firstForOrphans(level) + shard;
    int[] next = {0};
    post.rank(level);
    eachRow(
        rows,
        (row, records) -> {
          for (; next[0] < byRow.length && byRow[next[0]] >> 32 == row.number(); next[0]++) {
            int at = (int) byRow[next[0]];
            int root = Bytes.intAt(link, at + 8);
            Bytes out = post.to(Parcel.NEXT, root == Hand.ORPHAN ? orphans : root / span);
            enter(
                out.putInt(Entry.tag(level, false)).putInt(root).putInt(Bytes.intAt(link, at + 4)),
                row,
                records);
          }
        });
    // An empty parcel tells each task that some row matches several parents.
    if (IntStream.range(1, byRow.length).anyMatch(i -> byRow[i] >> 32 == byRow[i - 1] >> 32)) {
      IntStream.range(0, tasks()).forEach(task -> post.send(Parcel.NEXT, task, new Bytes(0)));
    }
  }

  private static void eachRow(StagedRows rows, BiConsumer<SourceRow, byte[]> action) {
    Bytes buffer = new Bytes(0);
    for (int block = 0; block < rows.spool().blocks(); block++) {
      SourceRow row = new SourceRow().over(rows.spool().read(block, buffer));
      while (row.advance()) {
        action.accept(row, buffer.array());
      }
    }
  }

  private static void enter(Bytes entry, SourceRow row, byte[] records) {
    entry.put(records, row.start(), Bytes.intAt(records, row.start()));
  }

  /**
   * The roots or orphans that one task has been dealt.
   *
   * @param number tells the export from others of the same type
   * @param limit the most bytes of a batch, unless one root has more
   */
  public Feed feed(
      Export root, int number, Staging staging, int task, Iterator<Parcel> parcels, long limit) {
    Scratch scratch = staging.scratch();
    Map<Long, Scratch.Extent> arrived = new TreeMap<>();
    parcels.forEachRemaining(parcel -> arrived.put(parcel.order(), scratch.append(parcel.bytes())));
    boolean repeats = arrived.values().removeIf(extent -> extent.length() == 0);
    Spool entries = new Spool(scratch);
    arrived.values().forEach(entries::add);
    if (task >= ranges()) {
      return new ExportFeed(
          root, number, staging, new Gathered(scratch, List.of(), entries.parts(), repeats), false);
    }
    int last = (int) Math.min(levels.get(0).lastRow(), (task + 1L) * span - 1);
    Deal deal = new Deal(Math.max(1, task * span), last, limit, scratch, 1);
    deal.all(entries, Deal::again);
    return new ExportFeed(
        root,
        number,
        staging,
        new Gathered(scratch, deal.finish().ranges(), List.of(), repeats),
        false);
  }
}
