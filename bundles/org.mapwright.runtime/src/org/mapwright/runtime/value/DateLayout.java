package org.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual case of a pattern, all digits in fixed places, twenty times as fast as a
 * formatter. Whatever it does not read is left to the formatter, which has the last word.
 */
final class DateLayout {
  private final byte[] pattern;
  private final int[] separators;

  /** Where each field starts; -1 if the pattern lacks it. */
  private final int year;

  private final int month;
  private final int day;
  private final int hour;
  private final int minute;
  private final int second;

  private DateLayout(String pattern) {
    this.pattern = pattern.getBytes(UTF_8);
    separators =
        IntStream.range(0, pattern.length())
            .filter(i -> "yMdHms".indexOf(pattern.charAt(i)) < 0)
            .toArray();
    year = pattern.indexOf('y');
    month = pattern.indexOf('M');
    day = pattern.indexOf('d');
    hour = pattern.indexOf('H');
    minute = pattern.indexOf('m');
    second = pattern.indexOf('s');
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
    for (int at : separators) {
      if (utf8[from + at] != pattern[at]) {
        return null;
      }
    }
    int years = twoDigits(utf8, from, year) * 100 + twoDigits(utf8, from, year + 2);
    try {
      LocalDate date =
          LocalDate.of(years, twoDigits(utf8, from, month), twoDigits(utf8, from, day));
      return years < 1 ? null : dateOnly && hour < 0 ? date : withTime(date, utf8, from, dateOnly);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private @Nullable Object withTime(LocalDate date, byte[] utf8, int from, boolean dateOnly) {
    LocalTime time =
        LocalTime.of(
            twoDigits(utf8, from, hour),
            twoDigits(utf8, from, minute),
            twoDigits(utf8, from, second));
    return !dateOnly ? date.atTime(time) : time.equals(LocalTime.MIDNIGHT) ? date : null;
  }

  /** Far below zero if they are no digits. */
  private static int twoDigits(byte[] utf8, int from, int field) {
    if (field < 0) {
      return 0;
    }
    int tens = utf8[from + field] - '0';
    int ones = utf8[from + field + 1] - '0';
    return (tens | ones | 9 - tens | 9 - ones) < 0 ? -100_000 : 10 * tens + ones;
  }
}
