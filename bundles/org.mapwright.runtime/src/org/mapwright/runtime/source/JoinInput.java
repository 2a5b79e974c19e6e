package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** One thread's cursor over one table of a {@link PlainJoin}. */
final class JoinInput {
  final StagedRows table;
  final SourceRow cells;
  private final DatabaseRow row;
  private final Column[] columns;
  private final boolean[] isText;
  private final PlainJoin.Test[] tests;

  /** For each test its values: UTF-8 for a text, which is then compared without decoding it. */
  private final Object[][] operands;

  /** An outer join has found no row of this table. */
  boolean absent;

  /** A row has a fault. What that means for a view is left to the SQL, which alone says it. */
  static final class Unclean extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unclean() {
      super(null, null, false, false);
    }
  }

  JoinInput(StagedRows table, PlainJoin.Input plan) {
    this.table = table;
    this.row = new DatabaseRow(table);
    this.cells = row.cells();
    this.columns = table.source().columns().toArray(Column[]::new);
    this.isText = new boolean[columns.length];
    IntStream.range(0, columns.length)
        .forEach(i -> isText[i] = columns[i].type().kind() == Kind.TEXT);
    this.tests = plan.tests().toArray(PlainJoin.Test[]::new);
    this.operands =
        Stream.of(tests)
            .map(test -> test.values().stream().map(text -> operand(test.column(), text)).toArray())
            .toArray(Object[][]::new);
  }

  private Object operand(int column, String text) {
    return isText[column]
        ? text.getBytes(UTF_8)
        : requireNonNull(Format.of(columns[column].type().kind(), Format.STANDARD).read(text));
  }

  /** Goes to the next row of the block that {@link #cells} is over. */
  boolean advance() {
    if (!row.advance()) {
      return false;
    }
    boolean clean = cells.isReadable();
    for (int reading = 0; reading < row.readings(); reading++) {
      clean &= row.fault(reading) == null;
    }
    if (!clean) {
      throw new Unclean();
    }
    return true;
  }

  private boolean isNull(int column) {
    return absent || (isText[column] ? cells.isAbsent(column) : row.value(column) == null);
  }

  boolean passes() {
    for (int i = 0; i < tests.length; i++) {
      PlainJoin.Test test = tests[i];
      if (isNull(test.column())
          ? test.comparison() != PlainJoin.Comparison.NULL
          : !meets(test, operands[i])) {
        return false;
      }
    }
    return true;
  }

  private boolean meets(PlainJoin.Test test, Object[] values) {
    boolean each =
        test.comparison() == PlainJoin.Comparison.UNEQUAL
            || test.comparison() == PlainJoin.Comparison.NOT_NULL;
    for (Object value : values) {
      int order =
          value instanceof byte[] text
              ? cells.compare(test.column(), text)
              : Values.compare(row.value(test.column()), value);
      if (test.comparison().holds(order) != each) {
        return !each;
      }
    }
    return each;
  }

  /** False for a null, which equals nothing. */
  boolean addTo(KeyHash key, int column) {
    if (isNull(column)) {
      return false;
    }
    if (isText[column]) {
      cells.addTo(key, column);
    } else {
      key.add(row.value(column));
    }
    return true;
  }

  /** A view's cells are in the standard spelling. */
  void copy(int column, RowBlock out) {
    if (absent) {
      out.absent();
    } else if (isText[column] || columns[column].pattern().isEmpty()) {
      cells.copy(column, out);
    } else {
      Object value = row.value(column);
      out.cell(value == null ? null : Values.text(value));
    }
  }
}
