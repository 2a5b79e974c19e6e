package org.mapwright.runtime.proof;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Total;
import org.mapwright.runtime.source.Amounts;
import org.mapwright.runtime.source.ColumnBatch;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Format;

/** Enters the rows of one table under their fates, on one thread. Amounts come from their text. */
public final class TableAccount {
  /** In place of a column: the number of rows. */
  static final int ROWS = -1;

  private static final Fate[] FATES = Fate.values();

  /** Each fate has these counts: the rows with only usual amounts, the others, and the cents. */
  private static final int USUAL = 0;

  private static final int OTHERS = 1;
  private static final int CENTS = 2;

  private final StagedRows rows;
  private final int[] amounts;
  private final Format[] formats;
  private final Counters counters;
  private final int first;
  private final SourceRow row = new SourceRow();

  /** The control totals that are just the sum of a column. They share the sum in cents. */
  private final IdentityHashMap<Total, Integer> plainTotals = new IdentityHashMap<>();

  private final Measures.Counter[] allTotals;
  private final Measures.Counter[] otherTotals;

  /** The amounts of the current row. */
  private final long[] cents;

  private final Counters.@Nullable Sum[][] unusual;

  public TableAccount(StagedRows rows, Context context, Counters counters) {
    this.rows = rows;
    this.counters = counters;
    amounts = Amounts.columnsOf(rows.source());
    List<Column> columns = rows.source().columns();
    formats = IntStream.of(amounts).mapToObj(i -> columns.get(i).format()).toArray(Format[]::new);
    cents = new long[amounts.length];
    unusual = new Counters.Sum[FATES.length][amounts.length];
    first = counters.reserve(FATES.length * (CENTS + amounts.length));
    for (Total total : rows.map().totals()) {
      int amount = Arrays.binarySearch(amounts, total.summedColumn());
      if (total.source().equals(rows.source().name())
          && amount >= 0
          && Format.holdsCents(columns.get(amounts[amount]).type())) {
        plainTotals.put(total, amount);
      }
    }
    allTotals =
        new Measures(rows.map(), Page.Book.SOURCE, context, counters).over(rows.source(), row);
    otherTotals =
        Stream.of(allTotals)
            .filter(counter -> !plainTotals.containsKey(counter.total))
            .toArray(Measures.Counter[]::new);
  }

  /** What the book of fates has of a column, or of the {@link #ROWS}. */
  static BigDecimal sum(Page page, StagedRows rows, int column, Fate fate) {
    return page.of(Page.Book.FATES)
        .of(total(rows))
        .getOrDefault(group(column, fate), BigDecimal.ZERO);
  }

  private static String total(StagedRows rows) {
    return Integer.toString(rows.index());
  }

  private static List<@Nullable Object> group(int column, Fate fate) {
    return Arrays.asList((long) column, (long) fate.ordinal());
  }

  /** The cursor on the row to enter. */
  public SourceRow row() {
    return row;
  }

  public void enter(Fate fate) {
    enter(fate, row.isReadable() && readCents());
  }

  /** Enters rows by the ordinals of their fates, but for those that are still open. */
  public void enterAll(ColumnBatch batch, byte[] fates) {
    long[][] codes = new long[amounts.length][];
    Arrays.setAll(codes, i -> batch.column(amounts[i]).codes());
    for (int index = 0; index < batch.size(); index++) {
      boolean usual = true;
      for (int i = 0; i < codes.length; i++) {
        cents[i] = codes[i][index];
        usual &= Codes.isUsual(cents[i]);
      }
      if (!usual || allTotals.length > 0) {
        row.moveTo(batch.bytes(), batch.start(index));
      }
      if (FATES[fates[index]] != Fate.OPEN) {
        enter(FATES[fates[index]], usual || readCents());
      }
    }
  }

  private void enter(Fate fate, boolean usual) {
    int place = placeOf(fate);
    if (usual) {
      for (int i = 0; i < cents.length; i++) {
        counters.add(place + CENTS + i, cents[i]);
      }
    } else if (row.isReadable()) {
      addAmounts(fate);
    }
    counters.add(place + (usual ? USUAL : OTHERS), 1);
    if (allTotals.length > 0 && fate == Fate.DELIVERED) {
      for (Measures.Counter total : usual ? otherTotals : allTotals) {
        total.countSourceRow();
      }
    }
  }

  private int placeOf(Fate fate) {
    return first + fate.ordinal() * (CENTS + amounts.length);
  }

  private boolean readCents() {
    for (int i = 0; i < amounts.length; i++) {
      cents[i] = row.cents(amounts[i], formats[i]);
      if (cents[i] == Format.UNUSUAL) {
        return false;
      }
    }
    return true;
  }

  private void addAmounts(Fate fate) {
    Counters.@Nullable Sum[] sums = unusual[fate.ordinal()];
    for (int i = 0; i < amounts.length; i++) {
      BigDecimal amount = Amounts.read(row, amounts[i], formats[i]);
      if (amount != null) {
        Counters.Sum sum = sums[i];
        if (sum == null) {
          sum = counters.sum(Page.Book.FATES, total(rows), group(amounts[i], fate));
          sums[i] = sum;
        }
        counters.add(sum, amount);
      }
    }
  }

  /** Moves its counts. Its sums go with all others of the counters. */
  public void moveTo(Page page) {
    Totals book = page.of(Page.Book.FATES);
    for (Fate fate : FATES) {
      int place = placeOf(fate);
      long usual = counters.take(place + USUAL);
      long all = usual + counters.take(place + OTHERS);
      if (all > 0) {
        book.add(total(rows), group(ROWS, fate), BigDecimal.valueOf(all));
      }
      if (usual > 0) {
        moveCents(page, fate);
      }
    }
  }

  private void moveCents(Page page, Fate fate) {
    BigDecimal[] sums = new BigDecimal[amounts.length];
    for (int i = 0; i < sums.length; i++) {
      sums[i] = BigDecimal.valueOf(counters.take(placeOf(fate) + CENTS + i), Format.SCALE_OF_CENTS);
      page.of(Page.Book.FATES).add(total(rows), group(amounts[i], fate), sums[i]);
    }
    if (fate == Fate.DELIVERED) {
      plainTotals.forEach(
          (total, i) -> page.of(Page.Book.SOURCE).add(total.name(), List.of(), sums[i]));
    }
  }
}
