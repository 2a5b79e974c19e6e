package org.mapwright.runtime.library;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** Dates and their parts, in the Gregorian calendar for all years. */
public final class Dates {
  private Dates() {}

  public static LocalDate makeDate(Long year, Long month, Long day) {
    boolean monthExists = year >= 1 && year <= DataType.LAST_YEAR && month >= 1 && month <= 12;
    if (!monthExists
        || day < 1
        || day > YearMonth.of(year.intValue(), month.intValue()).lengthOfMonth()) {
      throw new Failure(Fault.INVALID_VALUE, year + "-" + month + "-" + day, "date");
    }
    return LocalDate.of(year.intValue(), month.intValue(), day.intValue());
  }

  public static Long year(LocalDate value) {
    return (long) value.getYear();
  }

  public static Long quarter(LocalDate value) {
    return (month(value) + 2) / 3;
  }

  public static Long month(LocalDate value) {
    return (long) value.getMonthValue();
  }

  public static Long day(LocalDate value) {
    return (long) value.getDayOfMonth();
  }

  public static Long dayOfWeek(LocalDate value) {
    return (long) value.getDayOfWeek().getValue();
  }

  public static Long dayOfYear(LocalDate value) {
    return (long) value.getDayOfYear();
  }

  public static Long weekOfYear(LocalDate value) {
    return value.getLong(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
  }

  public static Long daysInMonth(LocalDate value) {
    return (long) value.lengthOfMonth();
  }

  public static Long daysInYear(LocalDate value) {
    return (long) value.lengthOfYear();
  }

  public static LocalDate startOfMonth(LocalDate value) {
    return value.withDayOfMonth(1);
  }

  public static LocalDate endOfMonth(LocalDate value) {
    return value.withDayOfMonth(value.lengthOfMonth());
  }

  public static LocalDate startOfQuarter(LocalDate value) {
    return value.with(IsoFields.DAY_OF_QUARTER, 1);
  }

  public static LocalDate endOfQuarter(LocalDate value) {
    return endOfMonth(startOfQuarter(value).plusMonths(2));
  }

  public static LocalDate startOfYear(LocalDate value) {
    return value.withDayOfYear(1);
  }

  public static LocalDate endOfYear(LocalDate value) {
    return value.withDayOfYear(value.lengthOfYear());
  }
}
