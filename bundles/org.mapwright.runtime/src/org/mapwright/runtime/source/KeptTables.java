package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.DriftLog;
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

  private static final String PLACES = "places of ";

  private final Memory memory;
  private final @Nullable InputFiles files;
  private final Digests digests;
  private final IdentityHashMap<Source, String> keys = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Memory.Kept> recalled = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Placing> placings = new IdentityHashMap<>();
  private DriftLog drift = new DriftLog();
  private long bytes;
  private boolean roomy;

  /**
   * For a table whose rows have no file and no line until they are read.
   *
   * @param earlier its {@link Places}, as the last run kept them
   */
  private record Placing(TableReader reader, Staging staging, Memory.@Nullable Kept earlier) {}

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
  public void recall(Map<Source.Table, TableReader> readers, Staging staging, DriftLog log) {
    drift = log;
    // A column that has been healed may be another with the next edit of the map.
    List<Source.Table> tables =
        readers.keySet().stream()
            .filter(table -> table.database() == null && log.notes().isEmpty())
            .toList();
    bytes = tables.stream().mapToLong(this::size).sum();
    roomy = memory.hasRoom(ROOM * bytes);
    for (Source.Table table : roomy ? tables : List.<Source.Table>of()) {
      String key = currentKey(table);
      keys.put(table, key);
      String name = name(staging.of(table));
      Optional<Memory.Kept> rows = memory.recall(name, key::equals);
      TableReader reader = requireNonNull(readers.get(table));
      if (!reader.isNumberedByLine()) {
        Optional<Memory.Kept> places = memory.recall(PLACES + name, key::equals);
        placings.put(table, new Placing(reader, staging, places.orElse(null)));
        rows = places.isPresent() ? rows : Optional.empty();
      }
      rows.ifPresent(kept -> recalled.put(table, kept));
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
        parts.addAll(
            List.of(path.toAbsolutePath().toString(), files.nameOf(path), FileStamp.of(path)));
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
    Placing placing = placings.get(rows.source());
    if (placing != null) {
      Memory.Kept earlier = requireNonNull(placing.earlier);
      Places places = Places.read(earlier.notes());
      placing.staging.name((Source.Table) rows.source(), places.readerOf(earlier.file()));
      memory.keep(PLACES + name(rows), kept.key(), earlier.file(), places.notes());
    }
    return true;
  }

  /**
   * Keeps a table that has been read, unless its files have changed meanwhile, or have shown drift,
   * which only reading them would report again.
   */
  void keep(StagedRows rows, String order) {
    String key = keys.get(rows.source());
    if (key == null
        || drift.concerns(rows.source().name())
        || !key.equals(currentKey((Source.Table) rows.source()))) {
      keys.remove(rows.source());
      return;
    }
    write(rows, key, order);
    Placing placing = placings.get(rows.source());
    if (placing != null) {
      Scratch file = memory.newFile(true);
      Places places = Places.of(placing.reader, rows.lastRow(), file, Path.of(file.name()));
      memory.keep(PLACES + name(rows), key, file, places.notes());
    }
  }

  private void write(StagedRows rows, String key, String order) {
    Bytes notes = new Bytes(1 << 10);
    ValueCodec.write(order, notes);
    memory.keep(name(rows), key, rows.spool().file(), rows.write(notes));
  }
}
