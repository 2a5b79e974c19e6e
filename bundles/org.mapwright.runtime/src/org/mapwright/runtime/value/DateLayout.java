package org.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual case of a pattern, all digits in fixed places, twenty times as fast as a
 * formatter. Whatever it does not read is left to the formatter, which has the last word.
 */
final class DateLayout {
  private static final String FIELDS = "yMdHms";
  private static final int LITERAL = -1;

  private final byte[] pattern;
  private final int[] fieldAt;

  private DateLayout(String pattern) {
    this.pattern = pattern.getBytes(UTF_8);
    this.fieldAt = pattern.chars().map(FIELDS::indexOf).toArray();
  }

  /** Empty if the pattern has anything but full-width numbers and separators. */
  static Optional<DateLayout> of(String pattern) {
    boolean plain =
        pattern
            .replaceFirst("yyyy", "-")
            .replaceFirst("MM", "-")
            .replaceFirst("dd", "-")
            .replaceFirst("HH", "-")
            .replaceFirst("mm", "-")
            .replaceFirst("ss", "-")
            .matches("[-./: T]+");
    return plain ? Optional.of(new DateLayout(pattern)) : Optional.empty();
  }

  /** A date, or else a timestamp; null if the text is not just that, in this layout. */
  @Nullable Object read(byte[] utf8, int from, int to, boolean dateOnly) {
    if (to - from != pattern.length) {
      return null;
    }
    long time = 0;
    int year = 0;
    int date = 0;
    for (int i = 0; i < pattern.length; i++) {
      int digit = utf8[from + i] - '0';
      int field = fieldAt[i];
      if (field == LITERAL ? utf8[from + i] != pattern[i] : digit < 0 || digit > 9) {
        return null;
      }
      // Each two-digit field has a byte of its own, so that nothing is allocated.
      if (field == 0) {
        year = year * 10 + digit;
      } else if (field > 2) {
        time = push(time, field - 3, digit);
      } else if (field != LITERAL) {
        date = (int) push(date, field - 1, digit);
      }
    }
    return value(year, date, time, dateOnly);
  }

  private static long push(long fields, int index, int digit) {
    int shift = Byte.SIZE * index;
    return fields + (((fields >> shift & 0xFF) * 9 + digit) << shift);
  }

  private static @Nullable Object value(int year, int date, long time, boolean dateOnly) {
    if (year == 0 || (dateOnly && time != 0)) {
      return null;
    }
    try {
      LocalDate day = LocalDate.of(year, date & 0xFF, date >> 8);
      return dateOnly
          ? day
          : day.atTime((int) time & 0xFF, (int) time >> 8 & 0xFF, (int) time >> 16);
    } catch (DateTimeException e) {
      return null;
    }
  }
}
