package org.mapwright.runtime.source;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * The sums of a table's decimal columns, as its reader gave them. They are taken before any row is
 * dealt, so that the reconciliation has something to compare the sums of the fates with.
 */
public final class Amounts {
  private Amounts() {}

  /** The columns that are summed. */
  public static int[] columnsOf(Source source) {
    return IntStream.range(0, source instanceof Source.Table ? source.columns().size() : 0)
        .filter(i -> source.columns().get(i).type().kind() == Kind.DECIMAL)
        .toArray();
  }

  /** An amount that does not convert adds nothing; an object that needs it has an event. */
  public static @Nullable BigDecimal read(SourceRow row, int column, Format format) {
    try {
      return (BigDecimal) row.read(column, format);
    } catch (Failure e) {
      return null;
    }
  }

  static List<BigDecimal> none(Source source) {
    return Collections.nCopies(columnsOf(source).length, BigDecimal.ZERO);
  }

  /** Null if a row is unreadable. */
  static @Nullable List<BigDecimal> of(Source source, Bytes records) {
    int[] columns = columnsOf(source);
    Sum[] sums = new Sum[columns.length];
    Arrays.setAll(sums, i -> new Sum(columns[i], source.columns().get(columns[i]).format()));
    for (SourceRow row = new SourceRow().over(records); row.advance(); ) {
      if (!row.isReadable()) {
        return null;
      }
      for (Sum sum : sums) {
        sum.add(row);
      }
    }
    return Stream.of(sums).map(Sum::value).toList();
  }

  static @Nullable List<BigDecimal> add(
      @Nullable List<BigDecimal> some, @Nullable List<BigDecimal> more) {
    return some == null || more == null
        ? null
        : IntStream.range(0, some.size()).mapToObj(i -> some.get(i).add(more.get(i))).toList();
  }

  private static final class Sum {
    private final int column;
    private final Format format;
    private long cents;
    private boolean anyCents;
    private BigDecimal others = BigDecimal.ZERO;

    Sum(int column, Format format) {
      this.column = column;
      this.format = format;
    }

    void add(SourceRow row) {
      long usual = row.cents(column, format);
      if (usual != Format.UNUSUAL) {
        cents += usual;
        anyCents = true;
        return;
      }
      BigDecimal amount = read(row, column, format);
      others = amount == null ? others : others.add(amount);
    }

    BigDecimal value() {
      return anyCents ? others.add(BigDecimal.valueOf(cents, Format.SCALE_OF_CENTS)) : others;
    }
  }
}
