package org.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Year;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the usual case of a pattern, all digits in fixed places, twenty times as fast as a
 * formatter. Whatever it does not read is left to the formatter, which has the last word.
 */
final class DateLayout {
  /** By the number of the month, in a common year. */
  private static final int[] DAYS = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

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

  /** The {@link Codes code} of a date, or else of a timestamp, if the text is just that. */
  long code(byte[] utf8, int from, int to, boolean dateOnly) {
    if (to - from != pattern.length) {
      return Codes.UNUSUAL;
    }
    for (int at : separators) {
      if (utf8[from + at] != pattern[at]) {
        return Codes.UNUSUAL;
      }
    }
    int years = twoDigits(utf8, from, year) * 100 + twoDigits(utf8, from, year + 2);
    int months = twoDigits(utf8, from, month);
    int days = twoDigits(utf8, from, day);
    if (!exists(years, months, days)) {
      return Codes.UNUSUAL;
    }
    long date = Codes.ofDate(years, months, days);
    return dateOnly && (hour & minute & second) < 0 ? date : withTime(date, utf8, from, dateOnly);
  }

  private static boolean exists(int year, int month, int day) {
    return (year - 1 | month - 1 | 12 - month | day - 1) >= 0
        && (day <= DAYS[month] || (month == 2 && day == 29 && Year.isLeap(year)));
  }

  private long withTime(long date, byte[] utf8, int from, boolean dateOnly) {
    int hours = twoDigits(utf8, from, hour);
    int minutes = twoDigits(utf8, from, minute);
    int seconds = twoDigits(utf8, from, second);
    if ((hours | minutes | seconds | 23 - hours | 59 - minutes | 59 - seconds) < 0) {
      return Codes.UNUSUAL;
    }
    if (dateOnly) {
      return (hours | minutes | seconds) == 0 ? date : Codes.UNUSUAL;
    }
    return Codes.ofTimestamp(date, hours, minutes, seconds);
  }

  private static int twoDigits(byte[] utf8, int from, int field) {
    return field < 0 ? 0 : Digits.two(utf8, from + field);
  }
}
