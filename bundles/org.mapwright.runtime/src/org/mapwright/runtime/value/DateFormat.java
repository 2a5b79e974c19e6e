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
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dates and timestamps, by pattern. The ISO spelling, which is never ambiguous, always works. */
final class DateFormat extends Format {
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
  private final DateLayout[] layouts;

  DateFormat(Kind kind, String pattern) {
    super(kind, pattern, kind == Kind.DATE ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss");
    dateOnly = kind == Kind.DATE;
    zerosAreNull = pattern.equals(SAP_DATE);
    List<String> declared =
        zerosAreNull
            ? List.of("yyyyMMdd", "dd.MM.yyyy")
            : pattern.isEmpty() ? List.of() : List.of(pattern);
    declared.forEach(each -> spellings.add(DatePattern.compile(each)));
    // A profile tries SAP's spellings on each column of ISO dates.
    List<String> iso =
        pattern.isEmpty() || zerosAreNull
            ? List.of("yyyy-MM-dd", "yyyy-MM-ddTHH:mm:ss", "yyyy-MM-dd HH:mm:ss")
            : List.of();
    layouts =
        Stream.concat(declared.stream(), iso.stream())
            .flatMap(each -> DateLayout.of(each).stream())
            .toArray(DateLayout[]::new);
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
    long code = code(utf8, from, to);
    return code == UNUSUAL
        ? parse(utf8, from, to)
        : Codes.value(dateOnly ? Kind.DATE : Kind.TIMESTAMP, code);
  }

  @Override
  public long code(byte[] utf8, int from, int to) {
    for (DateLayout layout : layouts) {
      long code = layout.code(utf8, from, to, dateOnly);
      if (code != UNUSUAL) {
        return code;
      }
    }
    return UNUSUAL;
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
      // In this form, a text that does not fit costs no exception.
      if (!(spelling.toFormat().parseObject(text, position) instanceof TemporalAccessor parsed)) {
        return null;
      }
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
