package org.mapwright.runtime.library;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** Dates with a time of day and no zone. */
public final class Timestamps {
  private Timestamps() {}

  public static LocalDateTime makeTimestamp(LocalDate value, Long hour, Long minute, Long second) {
    try {
      return value.atTime(Math.toIntExact(hour), Math.toIntExact(minute), Math.toIntExact(second));
    } catch (DateTimeException | ArithmeticException e) {
      throw new Failure(
          Fault.INVALID_VALUE, value + " " + hour + ":" + minute + ":" + second, "timestamp");
    }
  }

  public static LocalDate dateOf(LocalDateTime value) {
    return value.toLocalDate();
  }

  public static Long hour(LocalDateTime value) {
    return (long) value.getHour();
  }

  public static Long minute(LocalDateTime value) {
    return (long) value.getMinute();
  }

  public static Long second(LocalDateTime value) {
    return (long) value.getSecond();
  }

  public static LocalDateTime addSeconds(LocalDateTime value, Long seconds) {
    return Limits.plus(value, seconds, ChronoUnit.SECONDS);
  }

  public static Long secondsBetween(LocalDateTime start, LocalDateTime finish) {
    return ChronoUnit.SECONDS.between(start, finish);
  }
}
