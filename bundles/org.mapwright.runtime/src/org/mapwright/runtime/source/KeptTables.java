package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Uses;
import org.mapwright.runtime.memory.Digests;
import org.mapwright.runtime.memory.FileStamp;
import org.mapwright.runtime.memory.Memory;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** Spares reading the tables whose files and declarations are as in the last run. */
public final class KeptTables {
  /** The order of a table whose rows are as in its file. */
  static final String BY_ROW = "";

  /** The free space, in sizes of the input, below which nothing is kept. */
  private static final int ROOM = 6;

  private final Memory memory;
  private final @Nullable InputFiles files;
  private final Digests digests;
  private final IdentityHashMap<Source, String> keys = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Memory.Kept> recalled = new IdentityHashMap<>();
  private long bytes;
  private boolean roomy;

  public KeptTables(Memory memory, @Nullable InputFiles files, Digests digests) {
    this.memory = memory;
    this.files = files;
    this.digests = digests;
  }

  /** For a run that has no files, and keeps nothing. */
  public static KeptTables none(Scratch scratch) {
    return new KeptTables(new Memory(null, scratch, 1), null, new Digests());
  }

  /** Finds out which of the opened tables can be kept, and which have been. */
  public void recall(Map<Source.Table, TableReader> readers, Staging staging) {
    List<Source.Table> tables =
        readers.keySet().stream().filter(table -> table.database() == null).toList();
    bytes = tables.stream().mapToLong(this::size).sum();
    roomy = memory.hasRoom(ROOM * bytes);
    for (Source.Table table : roomy ? tables : List.<Source.Table>of()) {
      if (requireNonNull(readers.get(table)).isNumberedByLine()) {
        String key = currentKey(table);
        keys.put(table, key);
        memory
            .recall(name(staging.of(table)), key::equals)
            .ifPresent(kept -> recalled.put(table, kept));
      }
    }
  }

  private long size(Source.Table table) {
    return requireNonNull(files).paths(table).stream()
        .mapToLong(path -> path.toFile().length())
        .sum();
  }

  private String currentKey(Source.Table table) {
    List<Object> parts = new ArrayList<>(List.of(digests.get(Uses.table(table.name()))));
    for (Path path : requireNonNull(files).paths(table)) {
      try {
        parts.addAll(List.of(path.toAbsolutePath().toString(), FileStamp.of(path)));
      } catch (IOException e) {
        throw Refusal.of("cannot read " + path, e);
      }
    }
    return Sha256.of(parts);
  }

  private static String name(StagedRows rows) {
    return "table " + rows.map().name() + "." + rows.source().name();
  }

  Memory memory() {
    return memory;
  }

  /** Whether there is room to keep anything. */
  public boolean isRoomy() {
    return roomy;
  }

  /** The size of the tables' files. */
  public long bytes() {
    return bytes;
  }

  /** Null for rows that no later run can know to be the same. */
  @Nullable String key(Source source) {
    return keys.get(source);
  }

  /** Gives the table its rows, if it has been kept in an order that will do. */
  boolean restore(StagedRows rows, Predicate<String> order) {
    Memory.Kept kept = recalled.get(rows.source());
    if (kept == null) {
      return false;
    }
    ByteBuffer notes = kept.notes();
    String keptOrder = Values.text(ValueCodec.read(notes.get(), notes));
    if (!keptOrder.equals(BY_ROW) && !order.test(keptOrder)) {
      return false;
    }
    rows.restore(kept.file(), notes);
    write(rows, kept.key(), keptOrder);
    return true;
  }

  /** Keeps a table that has been read, unless its file has changed meanwhile. */
  void keep(StagedRows rows, String order) {
    String key = keys.get(rows.source());
    if (key != null && key.equals(currentKey((Source.Table) rows.source()))) {
      write(rows, key, order);
    } else {
      keys.remove(rows.source());
    }
  }

  private void write(StagedRows rows, String key, String order) {
    Bytes notes = new Bytes(1 << 10);
    ValueCodec.write(order, notes);
    memory.keep(name(rows), key, rows.spool().file(), rows.write(notes));
  }
}
