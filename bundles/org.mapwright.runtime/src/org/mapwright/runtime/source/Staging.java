package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Parameter;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.Values;

/** Brings the tables and views of a run into working files, where everything else reads them. */
public final class Staging implements AutoCloseable {
  /** The suffix of the relation that has a view's rows as text. */
  public static final String TEXT = "$text";

  /** The suffix of the relation that says which input rows each row of a view is made of. */
  public static final String LINEAGE = "$lineage";

  private static final int BLOCK = 1 << 20;

  /** Puts the records of a block into the working file. Any thread. */
  @FunctionalInterface
  interface Store {
    /** What it returns is called in the order of the blocks, and says where the records are. */
    Supplier<List<Scratch.Extent>> put(Bytes records);
  }

  private final Scratch scratch;
  private final int threads;
  private final List<StagedRows> all = new ArrayList<>();
  private final IdentityHashMap<Source, StagedRows> bySource = new IdentityHashMap<>();
  private final IdentityHashMap<Source, Integer> exports = new IdentityHashMap<>();
  private final IdentityHashMap<Source, TableReader> readers = new IdentityHashMap<>();
  private final Supplier<ExportDatabase> databases;

  /** What is still to do before the database can answer for a map. */
  private final IdentityHashMap<ExportEngine, Consumer<ExportDatabase>> setUps =
      new IdentityHashMap<>();

  private final IdentityHashMap<StagedRows, DirectJoin> direct = new IdentityHashMap<>();
  private final Set<StagedRows> streamed = new HashSet<>();
  private @Nullable CompletableFuture<ExportDatabase> database;

  /** If a view needs the database, it starts now, so that it is ready when the files are read. */
  public Staging(
      List<ExportEngine> maps, Scratch scratch, int threads, Supplier<ExportDatabase> databases) {
    this(maps, scratch, threads, databases, !maps.stream().allMatch(Staging::hasOnlyPlainJoins));
  }

  /** For a task of a cluster, which gets its rows from {@link Shards}. */
  public static Staging inShards(List<ExportEngine> maps, Scratch scratch) {
    return new Staging(
        maps,
        scratch,
        1,
        () -> {
          throw new IllegalStateException("the cluster runs the SQL");
        },
        false);
  }

  private Staging(
      List<ExportEngine> maps,
      Scratch scratch,
      int threads,
      Supplier<ExportDatabase> databases,
      boolean startsNow) {
    this.scratch = scratch;
    this.threads = threads;
    for (ExportEngine map : maps) {
      for (Source source : map.sources()) {
        all.add(new StagedRows(all.size(), map, source, scratch));
        bySource.put(source, all.get(all.size() - 1));
      }
      map.exports().stream()
          .flatMap(Export::hierarchy)
          .map(Export::source)
          .filter(Objects::nonNull)
          .forEach(source -> exports.merge(source, 1, Integer::sum));
      map.exports().forEach(root -> noteRoots(map, requireNonNull(root.source())));
    }
    this.databases = databases;
    if (startsNow) {
      database = start();
    }
  }

  /** A view has a row for each of the first thing that it reads; the others only add to those. */
  private void noteRoots(ExportEngine map, Source source) {
    of(source).noteMakesRoots();
    if (source instanceof Source.View view && !view.inputs().isEmpty()) {
      noteRoots(map, of(map, view.inputs().get(0)).source());
    }
  }

  /**
   * The database works out all views of a map together, so one that needs it takes the others
   * along.
   */
  private static boolean hasOnlyPlainJoins(ExportEngine map) {
    return map.sources().stream()
        .noneMatch(source -> source instanceof Source.View view && view.plain() == null);
  }

  private CompletableFuture<ExportDatabase> start() {
    return CompletableFuture.supplyAsync(
        databases, task -> new Thread(task, "mapwright-database").start());
  }

  /** Tables and views, each after what it reads. */
  public List<StagedRows> all() {
    return all;
  }

  public StagedRows of(Source source) {
    return requireNonNull(bySource.get(source));
  }

  public StagedRows of(ExportEngine map, String name) {
    return of(
        map.sources().stream()
            .filter(source -> source.name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  public List<StagedRows> inputsOf(Source.View view) {
    return view.inputs().stream().map(name -> of(of(view).map(), name)).toList();
  }

  /** Whether an export reads the source itself, and so must claim each of its rows. */
  public boolean isExported(Source source) {
    return exports.containsKey(source);
  }

  /** Whether one export reads the source, and no view. */
  boolean hasOneUse(Source source) {
    return exports.getOrDefault(source, 0) == 1 && viewsOf(source) == 0;
  }

  /** How often views read the source. */
  private long viewsOf(Source source) {
    return of(source).map().sources().stream()
        .flatMap(
            other -> other instanceof Source.View view ? view.inputs().stream() : Stream.empty())
        .filter(source.name()::equals)
        .count();
  }

  /**
   * The first table of a plain join, if only the join reads that, and only one export the join.
   * Neither has to be staged then.
   */
  @Nullable StagedRows streamable(Source source) {
    ExportEngine map = of(source).map();
    if (!(source instanceof Source.View view && hasOnlyPlainJoins(map) && hasOneUse(view))
        || map.totals().stream().anyMatch(total -> total.source().equals(view.name()))) {
      return null;
    }
    StagedRows first = inputsOf(view).get(0);
    return !isExported(first.source()) && viewsOf(first.source()) == 1 ? first : null;
  }

  /**
   * A plain join with its tables in memory; empty if they need more than others have left of it.
   */
  Optional<DirectJoin> join(StagedRows view, Environment environment, long memory) {
    DirectJoin join = direct.get(view);
    if (join == null) {
      List<StagedRows> inputs = inputsOf((Source.View) view.source());
      join = new DirectJoin(view, inputs, parameters(view.map(), environment), scratch, threads);
      direct.put(view, join);
    }
    long others = direct.values().stream().mapToLong(DirectJoin::size).sum() - join.size();
    return join.index(memory - others) ? Optional.of(join) : Optional.empty();
  }

  /** Says that a view's rows go straight to its export. */
  void noteStreamed(StagedRows view) {
    streamed.add(view);
  }

  /** The file behind an origin; empty for none. */
  public String file(long origin) {
    if (origin == Origin.NONE
        || !(all.get(Origin.table(origin)).source() instanceof Source.Table table)) {
      return "";
    }
    TableReader reader = readers.get(table);
    return Objects.requireNonNullElse(
        reader == null ? null : reader.files().apply(Origin.line(origin)), table.file());
  }

  /** The line in that file. */
  public int line(long origin) {
    TableReader reader =
        origin == Origin.NONE ? null : readers.get(all.get(Origin.table(origin)).source());
    return reader == null ? Origin.line(origin) : reader.lines().applyAsInt(Origin.line(origin));
  }

  /** The database, with the map's scripts run. */
  public synchronized ExportDatabase database(ExportEngine map) {
    try {
      database = database == null ? start() : database;
      Consumer<ExportDatabase> setUp = setUps.remove(map);
      if (setUp != null) {
        setUp.accept(database.join());
      }
      return database.join();
    } catch (CompletionException e) {
      throw Pipeline.unchecked(requireNonNull(e.getCause()));
    }
  }

  /** Lets the reader name the file and the line of each of the table's rows. */
  void name(Source.Table table, TableReader reader) {
    readers.put(table, reader);
  }

  /** Reads a table on all threads. {@code onProgress} is called after each piece. */
  void read(Source.Table table, TableReader reader, Runnable onProgress, Scratch file) {
    read(
        table,
        reader,
        onProgress,
        file,
        records -> {
          List<Scratch.Extent> piece = List.of(file.append(records));
          return () -> piece;
        });
  }

  void read(
      Source.Table table, TableReader reader, Runnable onProgress, Scratch file, Store store) {
    StagedRows rows = of(table);
    rows.use(file);
    boolean summed = hasOneUse(table);
    Pipeline.<TableReader.Piece, Runnable>run(
        threads,
        reader::next,
        () -> {
          int[] size = {0};
          return piece -> {
            RowBlock block = new RowBlock(scratch.spare().take(size[0]));
            rows.parse(piece, block);
            size[0] = block.bytes().size();
            Supplier<List<Scratch.Extent>> stored = store.put(block.bytes());
            int count = block.rows();
            int lastRow = block.lastRow();
            List<BigDecimal> amounts = summed ? Amounts.of(table, block.bytes()) : null;
            scratch.spare().give(block.bytes());
            return () -> {
              rows.add(stored.get(), count, lastRow);
              rows.addAmounts(amounts);
            };
          };
        },
        stored -> {
          stored.run();
          onProgress.run();
        });
    reader.verification().run();
  }

  /**
   * Stages a map's views, once its tables are read. With no {@code memory}, the database does all.
   */
  public void query(ExportEngine map, Environment environment, long memory) {
    setUps.put(map, opened -> setUp(opened, map, environment));
    boolean plain = hasOnlyPlainJoins(map);
    for (Source source : map.sources()) {
      if (source instanceof Source.View view && !streamed.contains(of(view))) {
        plain = plain && join(of(view), environment, memory).map(DirectJoin::stage).orElse(false);
        if (!plain) {
          direct.remove(of(view));
          stageView(of(view));
        }
      }
    }
  }

  /**
   * For each row that went into a view: the number of the view's row, and of that in each input.
   */
  public void readLineage(StagedRows view, Consumer<IntUnaryOperator> eachRow) {
    DirectJoin join = direct.get(view);
    if (join == null) {
      readAll(view, LINEAGE, 0, cursor -> eachRow.accept(cursor::number));
    } else {
      join.readLineage(eachRow);
    }
  }

  /** A map's parameters as an export database takes them. */
  public static Map<String, @Nullable String> parameters(
      ExportEngine map, Environment environment) {
    Map<String, @Nullable String> parameters = new LinkedHashMap<>();
    for (Parameter parameter : map.parameters()) {
      Object value = environment.value(parameter);
      // Databases keep microseconds, and would not drop the rest alike.
      Object kept =
          value instanceof LocalDateTime moment ? moment.truncatedTo(ChronoUnit.MICROS) : value;
      parameters.put(parameter.name(), kept == null ? null : Values.text(kept));
    }
    return parameters;
  }

  private void setUp(ExportDatabase opened, ExportEngine map, Environment environment) {
    opened.setUp(
        map,
        map.sources().stream().filter(Source.Table.class::isInstance).map(this::of).toList(),
        parameters(map, environment));
  }

  static void copyViewRow(StagedRows view, ExportDatabase.Cursor cursor, RowBlock block) {
    int cells = view.source().columns().size() + 2;
    block.beginRow(cursor.number(0));
    for (int cell = 1; cell <= cells; cell++) {
      block.cell(cursor.text(cell));
    }
    block.endRow();
  }

  private void stageView(StagedRows view) {
    RowBlock block = new RowBlock(BLOCK / 16);
    readAll(
        view,
        TEXT,
        1,
        cursor -> {
          copyViewRow(view, cursor, block);
          if (block.bytes().size() > BLOCK) {
            view.add(block);
            block.clear();
          }
        });
    view.add(block);
  }

  /** Reads one of a view's relations. */
  public void readAll(
      StagedRows view, String suffix, int orderedColumns, Consumer<ExportDatabase.Cursor> eachRow) {
    database(view.map())
        .readAll(view.map().name(), view.source().name() + suffix, orderedColumns, eachRow);
  }

  int threads() {
    return threads;
  }

  Scratch scratch() {
    return scratch;
  }

  @Override
  public synchronized void close() {
    if (database != null) {
      database.thenAccept(ExportDatabase::close).exceptionally(failure -> null).join();
    }
  }
}
