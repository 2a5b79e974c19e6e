package org.mapwright.runtime.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Criterion;
import org.mapwright.runtime.value.Codes;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Judges a {@link Criterion.Compared}, with no object for a usual cell. */
final class ValueJudge implements JoinFilter.Judge {
  private final ColumnCells cells;
  private final int order;

  /** The verdict of a value that meets no operand. It might have met one that is null. */
  private final int missed;

  private final Object[] values;
  private final byte[][] texts;
  private final long[] codes;
  private final boolean allCoded;

  ValueJudge(ColumnCells cells, int order, List<@Nullable String> operands) {
    this.cells = cells;
    this.order = order;
    List<String> known = operands.stream().filter(Objects::nonNull).toList();
    missed = known.size() < operands.size() ? JoinFilter.UNKNOWN : JoinFilter.FAILS;
    Format format = Format.of(cells.kind(), Format.STANDARD);
    values = known.stream().map(text -> requireNonNull(format.read(text))).toArray();
    texts = known.stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
    codes = Arrays.stream(values).mapToLong(Codes::of).toArray();
    allCoded = LongStream.of(codes).allMatch(Codes::isUsual);
  }

  @Override
  public void judge(int size, int[] verdicts) {
    if (cells.kind() == Kind.TEXT) {
      judgeTexts(size, verdicts);
    } else {
      judgeValues(size, verdicts);
    }
  }

  private void judgeTexts(int size, int[] verdicts) {
    for (int row = 0; row < size; row++) {
      verdicts[row] = cells.isNull(row) ? JoinFilter.UNKNOWN : ofText(row);
    }
  }

  private void judgeValues(int size, int[] verdicts) {
    long[] all = cells.codes();
    for (int row = 0; row < size; row++) {
      verdicts[row] =
          allCoded && Codes.isUsual(all[row]) ? ofCode(all[row]) : ofValue(cells.value(row));
    }
  }

  private int ofText(int row) {
    for (byte[] text : texts) {
      if (cells.order(row, text, 0, text.length) == order) {
        return JoinFilter.HOLDS;
      }
    }
    return missed;
  }

  private int ofCode(long code) {
    int verdict = missed;
    for (long operand : codes) {
      verdict = Math.min(verdict, JoinFilter.verdict(Long.signum(code - operand), order));
    }
    return verdict;
  }

  private int ofValue(@Nullable Object value) {
    if (value == null) {
      return JoinFilter.UNKNOWN;
    }
    for (Object operand : values) {
      if (Integer.signum(Values.compare(value, operand)) == order) {
        return JoinFilter.HOLDS;
      }
    }
    return missed;
  }
}
