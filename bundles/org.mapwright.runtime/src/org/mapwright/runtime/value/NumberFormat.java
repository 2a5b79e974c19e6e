package org.mapwright.runtime.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Exact numbers. The sign may lead or trail. Separators count only where the pattern puts them, so
 * that {@code 1.5} is never taken for fifteen.
 */
final class NumberFormat extends Format {
  private static final int NONE = Integer.MIN_VALUE;
  private static final int LONG_DIGITS = 18;
  private static final Map<String, String> POINT_AND_GROUP =
      Map.ofEntries(
          Map.entry(STANDARD, "."),
          Map.entry(SAP_NUMBER, ",."),
          Map.entry("0.00", "."),
          Map.entry("0,00", ","),
          Map.entry("#,##0.00", ".,"),
          Map.entry("#.##0,00", ",."),
          Map.entry("#'##0.00", ".'"),
          Map.entry("# ##0,00", ", "),
          Map.entry("# ##0.00", ". "));

  private final boolean whole;
  private final int point;
  private final int group;

  NumberFormat(Kind kind, String pattern) {
    super(kind, pattern, kind == Kind.INTEGER ? "-1234" : "-1234.56");
    String marks = POINT_AND_GROUP.get(pattern);
    if (marks == null) {
      throw new IllegalArgumentException(
          "use sapGerFloat, \"0.00\", \"0,00\", \"#,##0.00\", \"#.##0,00\", \"#'##0.00\","
              + " \"# ##0,00\" or \"# ##0.00\"");
    }
    whole = kind == Kind.INTEGER;
    point = marks.charAt(0);
    group = marks.length() > 1 ? marks.charAt(1) : NONE;
  }

  @Override
  public @Nullable Object read(byte[] utf8, int from, int to) {
    long code = code(utf8, from, to);
    return code == UNUSUAL
        ? readAny(utf8, from, to)
        : Codes.value(whole ? Kind.INTEGER : Kind.DECIMAL, code);
  }

  @Override
  public long code(byte[] utf8, int from, int to) {
    if (!whole) {
      return cents(utf8, from, to);
    }
    long plain = Digits.whole(utf8, from, to);
    return plain < 0 ? UNUSUAL : plain;
  }

  @Override
  public long cents(byte[] utf8, int from, int to) {
    if (to - from < 4) {
      return UNUSUAL;
    }
    // Half of all amounts are negative, so a branch on the sign would mostly be mispredicted.
    int leading = (utf8[from] & 0xFF ^ '-') - 1 >>> 31;
    int trailing = (utf8[to - 1] & 0xFF ^ '-') - 1 >>> 31;
    int end = to - trailing;
    long units =
        group == NONE
            ? Digits.plain(utf8, from + leading, end - 3)
            : Digits.grouped(utf8, from + leading, end - 3, group);
    long cents = Digits.two(utf8, end - 2);
    int negative = leading + trailing;
    return (units | cents | 1 - negative) < 0 || utf8[end - 3] != point
        ? UNUSUAL
        : (100 * units + cents ^ -negative) + negative;
  }

  private @Nullable Object readAny(byte[] utf8, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && isBlank(utf8[start])) {
      start++;
    }
    while (start < end && isBlank(utf8[end - 1])) {
      end--;
    }
    if (start == end) {
      return null;
    }
    BigDecimal number = signed(utf8, start, end);
    try {
      if (number != null) {
        return whole ? (Object) number.longValueExact() : number;
      }
    } catch (ArithmeticException e) {
      boolean fraction = number != null && number.stripTrailingZeros().scale() > 0;
      throw new Failure(fraction ? Fault.WOULD_ROUND : Fault.OVERFLOW, number, "integer");
    }
    throw invalid(utf8, from, to);
  }

  @Override
  public String spell(Object value) {
    return ((BigDecimal) value).toPlainString().replace('.', (char) point);
  }

  private static boolean isBlank(byte b) {
    return b == ' ' || b == '\t';
  }

  private @Nullable BigDecimal signed(byte[] utf8, int from, int to) {
    if (utf8[to - 1] == '-' || utf8[to - 1] == '+') {
      return digits(utf8, from, to - 1, utf8[to - 1] == '-');
    }
    if (utf8[from] == '-' || utf8[from] == '+') {
      return digits(utf8, from + 1, to, utf8[from] == '-');
    }
    return digits(utf8, from, to, false);
  }

  @SuppressWarnings("checkstyle:CyclomaticComplexity") // One pass over each amount of every row.
  private @Nullable BigDecimal digits(byte[] utf8, int from, int to, boolean negative) {
    long unscaled = 0;
    int digits = 0;
    int pointAt = -1;
    int groupAt = -1;
    int at = from;
    for (; at < to; at++) {
      int c = utf8[at];
      if (c >= '0' && c <= '9') {
        unscaled = unscaled * 10 + (c - '0');
        digits++;
      } else if (c == group && pointAt < 0 && groupFits(utf8, from, groupAt, at)) {
        groupAt = at;
      } else if (c == point && pointAt < 0) {
        pointAt = at;
      } else {
        break;
      }
    }
    if (digits == 0 || (groupAt >= 0 && (pointAt < 0 ? at : pointAt) != groupAt + 4)) {
      return null;
    }
    if (at < to || digits > LONG_DIGITS) {
      return unusual(decode(utf8, from, at), decode(utf8, at, to), negative);
    }
    return BigDecimal.valueOf(negative ? -unscaled : unscaled, pointAt < 0 ? 0 : to - pointAt - 1);
  }

  private static boolean groupFits(byte[] utf8, int from, int previous, int at) {
    return previous < 0 ? at > from && at - from <= 3 && utf8[from] != '0' : at == previous + 4;
  }

  /** A number with many digits or an exponent. */
  private @Nullable BigDecimal unusual(String mantissa, String exponent, boolean negative) {
    // A spreadsheet writes a long id as 1.23457E+11, without its last digits: no whole number.
    boolean allowed = exponent.isEmpty() || (!whole && exponent.matches("[eE][-+]?[0-9]{1,2}"));
    if (!allowed || mantissa.length() > DataType.MAX_DIGITS) {
      return null;
    }
    String plain = group == NONE ? mantissa : mantissa.replace(Character.toString(group), "");
    BigDecimal number = new BigDecimal(plain.replace((char) point, '.') + exponent);
    BigDecimal scaled = number.scale() < 0 ? number.setScale(0, RoundingMode.UNNECESSARY) : number;
    return negative ? scaled.negate() : scaled;
  }
}
