package org.mapwright.runtime.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;

/** Stages rows in a new file of the folder that a cluster shares, and divides them into shards. */
public final class ShardWriter implements AutoCloseable {
  private static final int BLOCK = 1 << 20;

  private final StagedRows all;
  private final Scratch file;
  private final Path path;
  private final long size;
  private final List<Shards.Shard> shards = new ArrayList<>();
  private StagedRows current;

  /** {@code size} is about how many bytes a shard is to have. */
  public ShardWriter(Staging staging, int source, Path folder, long size) {
    this.all = staging.all().get(source);
    this.file = staging.scratch().lasting(folder, "rows");
    this.path = folder.resolve(file.name());
    this.size = size;
    this.current = newShard();
  }

  private StagedRows newShard() {
    return new StagedRows(all.index(), all.map(), all.source(), file);
  }

  /** Reads a whole table. */
  public Shards table(TableReader reader, int threads) {
    Pipeline.<TableReader.Piece, RowBlock>run(
        threads,
        reader::next,
        () ->
            piece -> {
              RowBlock block = new RowBlock(BLOCK + BLOCK / 4);
              all.parse(piece, block);
              return block;
            },
        this::add);
    reader.verification().run();
    endShard();
    int lastRow = shards.isEmpty() ? 0 : shards.get(shards.size() - 1).lastRow();
    return new Shards(all.index(), shards, Places.of(reader, lastRow, file, path));
  }

  /** Takes some consecutive rows of a view's {@link Staging#TEXT}. */
  public List<Shards.Shard> view(ExportDatabase.Cursor cursor) {
    RowBlock block = new RowBlock(BLOCK / 16);
    while (cursor.next()) {
      Staging.copyViewRow(all, cursor, block);
      if (block.bytes().size() > Math.min(BLOCK, size)) {
        add(block);
        block.clear();
      }
    }
    add(block);
    endShard();
    return shards;
  }

  private void add(RowBlock block) {
    current.add(block);
    if (current.spool().bytes() >= size) {
      endShard();
    }
  }

  private void endShard() {
    if (current.rows() > 0) {
      Scratch.Extent notes = file.append(current.write(new Bytes(1 << 10)));
      shards.add(
          new Shards.Shard(
              path.toString(),
              notes.position(),
              notes.length(),
              current.lastRow(),
              current.spool().bytes()));
      current = newShard();
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
