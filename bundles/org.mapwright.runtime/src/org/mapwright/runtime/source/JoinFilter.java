package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.engine.PlainJoin.Comparison;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * The tests of a {@link PlainJoin} on one of its tables. A row's verdict has the bits of all its
 * tests, and is 0 if it passes.
 */
final class JoinFilter {
  /** A joined row with this verdict stays only if it has a fault, to be rejected. */
  static final int UNKNOWN = 1;

  static final int FAILS = 2;

  private final List<Test> tests;
  private final int failing;

  /** {@code swayed} says that a fault can make a test false, so that none has the last word. */
  JoinFilter(StagedRows table, PlainJoin.Input plan, boolean swayed) {
    failing = swayed ? UNKNOWN : FAILS;
    tests =
        plan.tests().stream()
            .map(test -> new Test(test, table.source().columns().get(test.column()).type().kind()))
            .toList();
  }

  /** Returns the verdicts, in this array if it has room. */
  int[] judge(ColumnBatch rows, int[] spare) {
    int[] verdicts = ColumnBatch.room(spare, rows.size());
    Arrays.fill(verdicts, 0);
    tests.forEach(test -> test.judge(rows.column(test.column), rows.size(), verdicts));
    return verdicts;
  }

  private final class Test {
    private final int column;

    /** A bit each for below, equal to and above an operand, if that is a hit. */
    private final int hits;

    /** The verdicts of a value without and with a hit, and that of a null. */
    private final int missed;

    private final int hit;
    private final int ofNull;

    private final Object[] operands;
    private final byte[][] texts;
    private final long[] codes;
    private final boolean allCoded;

    Test(PlainJoin.Test test, Kind kind) {
      Comparison comparison = test.comparison();
      boolean negated = comparison == Comparison.UNEQUAL || comparison == Comparison.NOT_NULL;
      int bits = 0;
      for (int order = -1; order <= 1; order++) {
        bits |= comparison.holds(order) == negated ? 0 : 1 << order + 1;
      }
      column = test.column();
      hits = bits;
      missed = negated ? 0 : failing;
      hit = failing - missed;
      ofNull = comparison.isAboutNull() ? hit : UNKNOWN;
      Format format = Format.of(kind, Format.STANDARD);
      operands = test.values().stream().map(text -> requireNonNull(format.read(text))).toArray();
      texts = test.values().stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
      codes = Arrays.stream(operands).mapToLong(Codes::of).toArray();
      allCoded = LongStream.of(codes).allMatch(Codes::isUsual);
    }

    void judge(ColumnCells cells, int size, int[] verdicts) {
      if (cells.kind() == Kind.TEXT) {
        int[] heads = cells.heads();
        for (int row = 0; row < size; row++) {
          verdicts[row] |= ofText(cells.bytes(), heads[row]);
        }
      } else {
        judgeValues(cells, size, verdicts);
      }
    }

    private void judgeValues(ColumnCells cells, int size, int[] verdicts) {
      long[] all = cells.codes();
      for (int row = 0; row < size; row++) {
        verdicts[row] |=
            allCoded && Codes.isUsual(all[row]) ? ofCode(all[row]) : ofValue(cells.value(row));
      }
    }

    /** Texts are only tested for equality. */
    private int ofText(byte[] bytes, int head) {
      if (bytes[head] == RowBlock.ABSENT) {
        return ofNull;
      }
      int from = RowBlock.textStart(bytes, head);
      int to = RowBlock.cellEnd(bytes, head);
      for (byte[] text : texts) {
        if (Arrays.equals(bytes, from, to, text, 0, text.length)) {
          return hit;
        }
      }
      return missed;
    }

    private int ofCode(long code) {
      int found = 0;
      for (long operand : codes) {
        found |= hits >> Long.signum(code - operand) + 1;
      }
      return verdict(found);
    }

    private int ofValue(@Nullable Object value) {
      if (value == null) {
        return ofNull;
      }
      int found = 0;
      for (Object operand : operands) {
        found |= hits >> Integer.signum(Values.compare(value, operand)) + 1;
      }
      return verdict(found);
    }

    /** With no branch, which the processor would guess wrong as often as right. */
    private int verdict(int found) {
      return missed + (found & 1) * (hit - missed);
    }
  }
}
