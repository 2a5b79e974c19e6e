package org.mapwright.runtime.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps, by pattern. The ISO spelling, which is never ambiguous, always works. */
final class DateFormat extends Format {
  private static final int REMEMBERED = 1 << 15;
  private static final DateTimeFormatter ISO = DatePattern.compile("yyyy-MM-dd");
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .appendPattern("[' ']['T']H:mm[:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendPattern("]['Z']")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private final boolean dateOnly;
  private final boolean zerosAreNull;
  private final List<DateTimeFormatter> spellings = new ArrayList<>();

  /** Dates repeat, and parsing is slow. Threads may race here, as the entries are immutable. */
  private final @Nullable Known[] known = new Known[REMEMBERED];

  @SuppressWarnings("ArrayRecordComponent")
  private record Known(byte[] text, Object value) {}

  DateFormat(Kind kind, String pattern) {
    super(kind, pattern, kind == Kind.DATE ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss");
    dateOnly = kind == Kind.DATE;
    zerosAreNull = pattern.equals(SAP_DATE);
    if (zerosAreNull) {
      spellings.add(DatePattern.compile("yyyyMMdd"));
      spellings.add(DatePattern.compile("dd.MM.yyyy"));
    } else if (!pattern.isEmpty()) {
      spellings.add(DatePattern.compile(pattern));
    }
    // Where ISO would be read with day and month swapped, the month's name is beyond doubt.
    spellings.add(pattern.startsWith("yyyy-d") ? DatePattern.compile("yyyy-MMM-dd") : ISO);
  }

  @Override
  public String spell(Object value) {
    LocalDateTime moment = (LocalDateTime) value;
    DateTimeFormatter last = spellings.get(spellings.size() - 1);
    String date = last.equals(ISO) ? moment.toLocalDate().toString() : last.format(moment);
    boolean midnight = moment.toLocalTime().equals(LocalTime.MIDNIGHT);
    return midnight ? date : date + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
  }

  @Override
  public @Nullable Object read(byte[] utf8, int from, int to) {
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = hash * 31 + utf8[at];
    }
    int slot = (hash * 0x9E3779B1 >>> 17) & (REMEMBERED - 1);
    Known entry = known[slot];
    if (entry != null && Arrays.equals(entry.text, 0, entry.text.length, utf8, from, to)) {
      return entry.value;
    }
    Object value = parse(utf8, from, to);
    if (value != null) {
      known[slot] = new Known(Arrays.copyOfRange(utf8, from, to), value);
    }
    return value;
  }

  private @Nullable Object parse(byte[] utf8, int from, int to) {
    String text = decode(utf8, from, to).strip();
    if (text.isEmpty()
        || (zerosAreNull && (text.equals("00000000") || text.equals("00.00.0000")))) {
      return null;
    }
    for (DateTimeFormatter spelling : spellings) {
      LocalDateTime moment = moment(spelling, text);
      // A date drops no time of day, unless that is midnight.
      if (moment != null && (!dateOnly || moment.toLocalTime().equals(LocalTime.MIDNIGHT))) {
        return dateOnly ? moment.toLocalDate() : moment;
      }
    }
    throw invalid(utf8, from, to);
  }

  /** Reads the pattern, and a time of day after it if the pattern has none. */
  private static @Nullable LocalDateTime moment(DateTimeFormatter spelling, String text) {
    try {
      java.text.ParsePosition position = new java.text.ParsePosition(0);
      TemporalAccessor parsed = spelling.parse(text, position);
      LocalDate date = LocalDate.from(parsed);
      LocalTime time = parsed.query(TemporalQueries.localTime());
      String rest = text.substring(position.getIndex());
      if (date.getYear() < 1 || date.getYear() > DataType.LAST_YEAR) {
        return null;
      }
      if (rest.isEmpty()) {
        return date.atTime(time == null ? LocalTime.MIDNIGHT : time);
      }
      boolean timeFollows = time == null && !Character.isDigit(rest.charAt(0));
      return timeFollows ? date.atTime(LocalTime.parse(rest, TIME)) : null;
    } catch (DateTimeException e) {
      return null;
    }
  }
}
