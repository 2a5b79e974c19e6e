package org.mapwright.portal.web;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.mapwright.runtime.wording.Figures;

/** How pages spell numbers, times and sizes. */
public final class Words {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private static final DateTimeFormatter EXACT =
      DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private Words() {}

  public static String exact(Instant time) {
    return EXACT.format(time);
  }

  public static String of(Object value) {
    if (value instanceof Long count) {
      return Figures.count(count);
    }
    if (value instanceof BigDecimal amount) {
      DecimalFormat format =
          new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT));
      format.setMinimumFractionDigits(Math.max(0, amount.scale()));
      return format.format(amount);
    }
    return value instanceof Instant time ? TIME.format(time) : value.toString();
  }

  /** Rounded down, so that 100% means all. */
  public static String share(long part, long whole) {
    return whole == 0
        ? "–"
        : BigDecimal.valueOf(part * 1000 / whole, 1).stripTrailingZeros().toPlainString() + "%";
  }

  /** A difference with its sign; empty for none. */
  public static String change(long difference) {
    return difference == 0 ? "" : (difference > 0 ? "+" : "−") + of(Math.abs(difference));
  }

  public static String size(long bytes) {
    int unit = Math.max(0, (63 - Long.numberOfLeadingZeros(bytes)) / 10);
    BigDecimal number =
        BigDecimal.valueOf(bytes)
            .divide(BigDecimal.valueOf(1L << unit * 10), 1, RoundingMode.HALF_UP);
    return number.stripTrailingZeros().toPlainString()
        + " "
        + List.of("bytes", "KB", "MB", "GB", "TB", "PB", "EB").get(unit);
  }

  public static String duration(Duration time) {
    if (time.toMinutes() == 0) {
      return BigDecimal.valueOf(time.toMillis() / 100, 1) + " s";
    }
    return time.toHours() == 0
        ? time.toMinutes() + " min " + time.toSecondsPart() + " s"
        : time.toHours() + " h " + time.toMinutesPart() + " min";
  }
}
