package org.mapwright.discovery.profile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.value.Kind;

/**
 * Reads one table. Pieces are parsed side by side, and each column takes its cells in their order.
 */
final class TableScan {
  private static final int NAMED_ROWS = 5;
  private static final String UNREADABLE = ": the row is unreadable";
  private static final char TEXT = (char) ('0' + Kind.TEXT.ordinal());

  /**
   * @param fingerprints one for each column
   */
  record Result(TableProfile profile, List<Fingerprints> fingerprints) {}

  /** The rows of one piece, with the bounds of their cells by column. */
  @SuppressWarnings("ArrayRecordComponent") // Read for each cell, and never compared.
  private record Batch(
      byte[] block, int[][] bounds, int rows, List<Broken> unreadable, BitSet typed) {}

  private record Broken(int number, String cause) {}

  private final RowSupply supply;
  private final long mostRows;
  private final List<ColumnScan> columns;
  private final List<Broken> named = new ArrayList<>();
  private long rows;
  private long unreadable;
  private long pieces;

  /** A little more than the last piece took, so that the next need not grow. */
  private volatile int blockSize = 1 << 12;

  /**
   * @param allColumns of all tables that are profiled together
   */
  TableScan(RowSupply supply, long mostRows, int allColumns) {
    this.supply = supply;
    this.mostRows = mostRows;
    int width = supply.table().columns().size();
    columns = Stream.generate(() -> new ColumnScan(width, allColumns)).limit(width).toList();
  }

  Result run(Consumer<Notice> notices) {
    try (TableReader reader = supply.reader().get()) {
      // With one thread, a sample ends at the same row each time.
      int threads = mostRows < Long.MAX_VALUE ? 1 : Runtime.getRuntime().availableProcessors();
      Pipeline.<TableReader.Piece, Batch>run(
          threads, () -> rows < mostRows ? reader.next() : null, () -> this::parse, this::take);
      named.forEach(
          row ->
              notices.accept(
                  Notice.gap(
                      supply.place()
                          + ":"
                          + reader.lines().applyAsInt(row.number)
                          + UNREADABLE
                          + ": "
                          + row.cause)));
    }
    if (unreadable > named.size()) {
      notices.accept(
          Notice.gap(
              supply.place() + ": " + (unreadable - named.size()) + " more rows are unreadable"));
    }
    columns.parallelStream().forEach(ColumnScan::finish);
    boolean typed = supply.cells() == RowSupply.Cells.TYPED;
    boolean point = typed || hasDecimalPoint();
    List<ColumnProfile> profiles =
        IntStream.range(0, columns.size())
            .mapToObj(i -> columns.get(i).profile(supply.table().columns().get(i), point, typed))
            .toList();
    DiscoveredTable table =
        supply.table().withColumns(profiles.stream().map(ColumnProfile::column).toList());
    return new Result(
        new TableProfile(
            table,
            rows,
            unreadable,
            profiles,
            new CandidateKeys(supply, profiles, rows, pieces).find()),
        columns.stream().map(ColumnScan::fingerprints).toList());
  }

  /** One file has one decimal mark, which any column may give away. */
  private boolean hasDecimalPoint() {
    Set<Character> marks =
        columns.stream().map(ColumnScan::decimalMark).collect(Collectors.toSet());
    return !marks.contains(',')
        && (marks.contains('.') || supply.cells() == RowSupply.Cells.DECIMAL_POINT);
  }

  private Batch parse(TableReader.Piece piece) {
    RowBlock block = new RowBlock(blockSize);
    piece.parseInto(block);
    blockSize = block.bytes().size() + (block.bytes().size() >> 3);
    int[][] bounds = new int[columns.size()][2 * block.rows()];
    List<Broken> problems = new ArrayList<>();
    BitSet typed = new BitSet();
    int count = 0;
    for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
      if (row.isReadable()) {
        for (int cell = bounds.length - 1; cell >= 0; cell--) {
          int from = row.from(cell);
          bounds[cell][2 * count] = from;
          bounds[cell][2 * count + 1] = from < 0 ? from : row.to(cell);
        }
        noteKinds(row, block.bytes().array(), typed);
        count++;
      } else {
        problems.add(new Broken(row.number(), String.valueOf(row.text(0))));
      }
    }
    return new Batch(block.bytes().array(), bounds, count, problems, typed);
  }

  private void noteKinds(SourceRow row, byte[] block, BitSet typed) {
    if (supply.cells() == RowSupply.Cells.TYPED) {
      int kinds = row.from(columns.size());
      for (int cell = 0; cell < columns.size(); cell++) {
        if (block[kinds + cell] != TEXT && row.from(cell) >= 0) {
          typed.set(cell);
        }
      }
    }
  }

  private void take(Batch batch) {
    pieces++;
    rows += batch.rows;
    unreadable += batch.unreadable.size();
    batch.unreadable.stream().limit(NAMED_ROWS - named.size()).forEach(named::add);
    batch.typed.stream().forEach(cell -> columns.get(cell).noteTypedCell());
    IntStream.range(0, columns.size())
        .parallel()
        .forEach(i -> columns.get(i).add(batch.block, batch.bounds[i], batch.rows));
  }

  static Notice withoutCause(Notice notice) {
    int at = notice.message().indexOf(UNREADABLE);
    return at < 0 ? notice : Notice.gap(notice.message().substring(0, at) + UNREADABLE);
  }
}
