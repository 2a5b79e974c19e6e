package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.store.Spool;
import org.mapwright.runtime.value.Kind;

/**
 * Brings together the rows of each root of one export, with no sort of the rows themselves. The
 * database, or an index of the roots, says which root each row belongs to; the rows are dealt to
 * ranges of roots, each small enough to hold in memory.
 */
final class Partitions {

  private final Export root;
  private final String name;
  private final Staging staging;
  private final KeptTables kept;
  private final long limit;
  private final long indexMemory;

  /** The root's export and all below it that have a source. */
  private final List<Export> levels;

  private final BitSet dealt = new BitSet();
  private @Nullable Deal deal;
  private boolean keepsAll;

  /** What the last run gathered, and whether that is just what this one would. */
  private @Nullable Gathered earlier;

  private boolean unchanged;

  /**
   * Deals nothing yet.
   *
   * @param limit the most bytes of a range, unless one root has more
   * @param indexMemory the most bytes of a {@link RootIndex}
   */
  Partitions(
      Export root, int number, Staging staging, KeptTables kept, long limit, long indexMemory) {
    this.root = root;
    this.name = "export " + number + " " + root.type().name();
    this.kept = kept;
    this.staging = staging;
    this.limit = limit;
    this.indexMemory = indexMemory;
    this.levels = root.hierarchy().filter(export -> export.source() != null).toList();
  }

  Export root() {
    return root;
  }

  @Nullable Gathered earlier() {
    return earlier;
  }

  boolean isUnchanged() {
    return unchanged;
  }

  void recall(boolean all) {
    keepsAll = all;
    String key = key();
    kept.memory()
        .recall(name, other -> all || (!key.isEmpty() && key.equals(other)))
        .ifPresent(
            found -> {
              earlier = Gathered.read(found);
              unchanged = !key.isEmpty() && key.equals(found.key());
            });
  }

  /** Whether the next run is to find the rows of this source, which are not dealt. */
  boolean keepsInPlace(Source source) {
    return keepsAll && levels.size() == 1 && rows(0).source() == source;
  }

  /** Empty unless the rows of all levels are known by their keys. */
  private String key() {
    List<Object> parts = new ArrayList<>(List.of(limit));
    for (int level = 0; level < levels.size(); level++) {
      Export export = levels.get(level);
      String table = kept.key(rows(level).source());
      if (table == null) {
        return "";
      }
      List<Boolean> parents = levels.stream().map(other -> other.isJoinedBy(export)).toList();
      parts.addAll(List.of(table, rows(level).makesRoots(), Arrays.toString(rows(level).joined())));
      parts.add(List.of(parents, export.joinColumns(), export.parentColumns()).toString());
    }
    return Sha256.of(parts);
  }

  private StagedRows rows(int level) {
    return staging.of(requireNonNull(levels.get(level).source()));
  }

  /**
   * The tables that can be dealt as they are read, and so are written only once: those of the
   * root's own children that nothing else needs in the order of their rows.
   */
  List<Source> dealable() {
    return IntStream.range(1, levels.size())
        .filter(level -> root.source() instanceof Source.Table && isIndexed(level))
        .mapToObj(level -> rows(level).source())
        .filter(source -> source instanceof Source.Table && staging.hasOneUse(source))
        .toList();
  }

  private int levelOf(Source.Table table) {
    return levels.stream().map(Export::source).toList().indexOf(table);
  }

  /** Rows that agree in these columns stay in their order when they are dealt. */
  private String order(int level) {
    return levels.get(level).joinColumns().toString();
  }

  /** Whether a {@link #dealable} table will do in the order that an earlier run left it in. */
  boolean takes(Source.Table table, String order) {
    int level = levelOf(table);
    return order.equals(order(level)) && (unchanged || linker(level).isPresent());
  }

  /**
   * Reads one of the {@link #dealable} tables, once the root's has been read, and returns the order
   * that it is then in. Empty if it has to be read as any other.
   */
  Optional<String> read(Source.Table table, TableReader reader, Runnable onProgress) {
    int level = levelOf(table);
    Optional<Consumer<Hand>> linker = unchanged ? Optional.empty() : linker(level);
    if (linker.isEmpty()) {
      return Optional.empty();
    }
    Deal into = deal();
    into.turnTo(level);
    staging.read(
        table,
        reader,
        onProgress,
        into.file(),
        records -> {
          Hand.Dealt hand = into.deal(records, linker.get());
          return () -> {
            into.add(hand);
            return hand.pieces().stream().map(Hand.Piece::whole).toList();
          };
        });
    dealt.set(level);
    return Optional.of(order(level));
  }

  private Deal deal() {
    if (deal == null) {
      boolean toKeep =
          keepsAll
              || levels.stream().anyMatch(each -> kept.key(requireNonNull(each.source())) != null);
      deal =
          new Deal(1, rows(0).lastRow(), limit, kept.memory().newFile(toKeep), staging.threads());
      deal.all(rows(0).spool(), Partitions::roots);
    }
    return deal;
  }

  /** Deals all that is still to deal. */
  Gathered complete() {
    Gathered gathered =
        levels.size() == 1
            ? undealt()
            : unchanged ? requireNonNull(earlier) : dealTheRest().finish();
    if (!gathered.repeats()) {
      IntStream.range(0, levels.size())
          .mapToObj(this::rows)
          .filter(rows -> rows.source() instanceof Source.Table && rows.amounts() != null)
          .filter(rows -> staging.hasOneUse(rows.source()))
          .forEach(StagedRows::noteOneObjectEach);
    }
    String key = key();
    if (keepsAll || !key.isEmpty()) {
      kept.memory().keep(name, key, gathered.file(), gathered.notes());
    }
    return gathered;
  }

  /** Roots with no children in other rows stay where they are, with a range for each block. */
  private Gathered undealt() {
    Spool all = rows(0).spool();
    List<Deal.Range> ranges = new ArrayList<>();
    all.parts().forEach(block -> ranges.add(new Deal.Range(ranges.size(), ranges.size(), block)));
    return new Gathered(all.file(), ranges, List.of(), false);
  }

  private Deal dealTheRest() {
    Deal into = deal();
    for (int level = dealt.nextClearBit(1);
        level < levels.size();
        level = dealt.nextClearBit(level)) {
      Optional<Consumer<Hand>> linker = linker(level);
      into.turnTo(level);
      if (linker.isPresent()) {
        into.all(rows(level).spool(), linker.get());
      } else {
        dealByDatabase(into, level);
      }
      dealt.set(level);
    }
    return into;
  }

  private boolean isIndexed(int level) {
    Export export = levels.get(level);
    return indexMemory > 0
        && root.isJoinedBy(export)
        && kinds(rows(level), export.joinColumns()).equals(kinds(rows(0), export.parentColumns()));
  }

  private static List<Kind> kinds(StagedRows rows, List<Integer> columns) {
    return columns.stream()
        .map(column -> rows.source().columns().get(column).type().kind())
        .toList();
  }

  /** Empty where the database has to link the rows. */
  private Optional<Consumer<Hand>> linker(int level) {
    Export export = levels.get(level);
    StagedRows rows = rows(level);
    int[] cells = export.joinColumns().stream().mapToInt(Integer::intValue).toArray();
    Optional<RootIndex> index =
        isIndexed(level)
            ? RootIndex.of(rows(0), export.parentColumns(), indexMemory)
            : Optional.empty();
    return index.map(roots -> hand -> roots.link(hand, rows, cells, level));
  }

  private void dealByDatabase(Deal into, int level) {
    StagedRows rows = rows(level);
    try (ExportDatabase.Cursor cursor =
        staging.database(rows.map()).read(rows.map().name(), levels.get(level).links(), 3)) {
      boolean[] more = {cursor.next()};
      into.all(
          rows.spool(),
          block -> links(cursor, more, rows.lastRow(block)),
          (hand, links) -> children(hand, links, level));
    }
  }

  private static Bytes links(ExportDatabase.Cursor cursor, boolean[] more, int lastRow) {
    Bytes links = new Bytes(1 << 16);
    for (; more[0] && cursor.number(0) <= lastRow; more[0] = cursor.next()) {
      links.putInt(cursor.number(0)).putInt(cursor.number(1)).putInt(cursor.number(2));
    }
    return links;
  }

  private static void roots(Hand hand) {
    SourceRow row = new SourceRow().over(hand.rows);
    while (row.advance()) {
      if (row.isReadable()) {
        hand.add(row.start(), row.number(), 0, 0);
      }
    }
  }

  /** Rows and links are both in order. A row with no link stays unclaimed, and fails the run. */
  private static void children(Hand hand, Bytes links, int level) {
    SourceRow row = new SourceRow().over(hand.rows);
    byte[] link = links.array();
    int at = 0;
    while (row.advance()) {
      for (; at < links.size() && Bytes.intAt(link, at) == row.number(); at += 3 * Integer.BYTES) {
        hand.add(row.start(), Bytes.intAt(link, at + 8), Bytes.intAt(link, at + 4), level);
      }
    }
  }
}
