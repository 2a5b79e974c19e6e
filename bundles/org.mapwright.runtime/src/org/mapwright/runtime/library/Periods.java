package org.mapwright.runtime.library;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Moves dates, and measures the time between them. */
public final class Periods {
  /** More than the calendar holds, and few enough for arithmetic that does not overflow. */
  private static final long MOST_DAYS = 4_000_000;

  private static final long FIRST_MONDAY = LocalDate.of(1, 1, 1).toEpochDay();

  private Periods() {}

  private static LocalDate plus(LocalDate value, long amount, ChronoUnit unit) {
    return Limits.plus(value.atStartOfDay(), amount, unit).toLocalDate();
  }

  public static LocalDate addDays(LocalDate value, Long days) {
    return plus(value, days, ChronoUnit.DAYS);
  }

  public static LocalDate addMonths(LocalDate value, Long months) {
    return plus(value, months, ChronoUnit.MONTHS);
  }

  public static LocalDate addYears(LocalDate value, Long years) {
    return plus(value, years, ChronoUnit.YEARS);
  }

  public static LocalDate addWeekdays(LocalDate value, Long days) {
    if (days < -MOST_DAYS || days > MOST_DAYS) {
      throw Limits.outsideCalendar(value, days, ChronoUnit.DAYS);
    }
    if (days == 0) {
      return value;
    }
    // Going back from a weekend, the Friday is the first step.
    boolean backFromWeekend = days < 0 && Dates.dayOfWeek(value) > 5;
    long target = weekdayNumber(value) + days + (backFromWeekend ? 1 : 0);
    long epochDay = FIRST_MONDAY + Math.floorDiv(target, 5) * 7 + Math.floorMod(target, 5);
    return addDays(value, epochDay - value.toEpochDay());
  }

  /** Numbers the weekdays from 0; a weekend has the number of its Friday. */
  private static long weekdayNumber(LocalDate value) {
    long days = value.toEpochDay() - FIRST_MONDAY;
    return days / 7 * 5 + Math.min(days % 7, 4);
  }

  public static Long daysBetween(LocalDate start, LocalDate finish) {
    return finish.toEpochDay() - start.toEpochDay();
  }

  public static Long weekdaysBetween(LocalDate start, LocalDate finish) {
    return weekdayNumber(finish) - weekdayNumber(start);
  }

  public static Long monthsBetween(LocalDate start, LocalDate finish) {
    return ChronoUnit.MONTHS.between(start, finish);
  }

  public static Long yearsBetween(LocalDate start, LocalDate finish) {
    return ChronoUnit.YEARS.between(start, finish);
  }

  public static Long days360(LocalDate start, LocalDate finish) {
    return dayNumber360(finish) - dayNumber360(start);
  }

  private static long dayNumber360(LocalDate value) {
    return value.getYear() * 360L
        + value.getMonthValue() * 30L
        + Math.min(value.getDayOfMonth(), 30);
  }

  public static Boolean inPeriod(
      LocalDate value, @Nullable LocalDate start, @Nullable LocalDate finish) {
    return (start == null || !value.isBefore(start)) && (finish == null || !value.isAfter(finish));
  }

  public static Long overlapDays(
      LocalDate start,
      LocalDate finish,
      @Nullable LocalDate otherStart,
      @Nullable LocalDate otherFinish) {
    LocalDate from = otherStart == null ? start : Choices.greatest(start, otherStart);
    LocalDate to = otherFinish == null ? finish : Choices.least(finish, otherFinish);
    return Math.max(0, daysBetween(from, to) + 1);
  }
}
