package org.mapwright.discovery.values;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * Infers the type and the format of one column from all its cells, by trying the formats that a run
 * would read them with. Where two of them fit and disagree, the column stays text.
 */
public final class ValueTypes {
  private static final Pattern DATE_NAME =
      Pattern.compile("(?i).*(dat|day|birth|born|dob|_dt|^dt|_on$|_at$).*");
  private static final Format DIGITS = Format.of(Kind.INTEGER, Format.STANDARD);
  private static final int DAYS_THAT_CONVINCE = 20;
  private static final int ROWS_FOR_A_MISFIT = 4;
  private static final int FIRST_YEAR = 1850;
  private static final int LAST_YEAR = 2100;

  /**
   * @param measures null for text
   * @param misfits the few cells that keep the column from having another type
   */
  public record Inferred(
      DiscoveredColumn column, @Nullable Measures measures, List<String> misfits) {
    Inferred(DiscoveredColumn column, @Nullable Measures measures) {
      this(column, measures, List.of());
    }
  }

  private final List<Reading> numbers = new ArrayList<>();
  private final List<Reading> others = new ArrayList<>();
  private final List<Reading> nearly = new ArrayList<>();
  private final Set<String> days = new HashSet<>();

  /** As long as all cells are plain digits, which every format reads alike. */
  private @Nullable Measures whole = new Measures(false);

  private boolean started;
  private boolean hasAbsent;
  private boolean onlyDigits = true;
  private long blanks;
  private int shortest = Integer.MAX_VALUE;
  private int longest;

  public ValueTypes() {}

  /** The column that these cells make, where null is an empty cell. */
  public static DiscoveredColumn of(String name, Iterable<? extends @Nullable String> cells) {
    ValueTypes types = new ValueTypes();
    for (String cell : cells) {
      byte[] utf8 = cell == null ? new byte[0] : cell.getBytes(UTF_8);
      types.add(utf8, 0, utf8.length, 1);
    }
    return types.infer(name, false).column();
  }

  /** Takes in a cell that occurs so many times. */
  public void add(byte[] utf8, int from, int to, long times) {
    int characters = 0;
    int digits = 0;
    int spaces = 0;
    for (int at = from; at < to; at++) {
      characters += (utf8[at] & 0xC0) == 0x80 ? 0 : 1;
      digits += Spellings.isDigit(utf8[at]) ? 1 : 0;
      spaces += utf8[at] == ' ' ? 1 : 0;
    }
    hasAbsent |= from == to;
    shortest = from == to ? shortest : Math.min(shortest, characters);
    longest = Math.max(longest, characters);
    if (spaces < characters) {
      onlyDigits &= digits == characters;
      if (!nearly.isEmpty()) {
        nearly.removeIf(reading -> !reading.add(utf8, from, to, times) && reading.isHopeless());
      }
      number(utf8, from, to, times);
      other(utf8, from, to, times);
    } else if (spaces > 0) {
      blanks += times;
    }
  }

  private void number(byte[] utf8, int from, int to, long times) {
    Measures plain = whole;
    if (plain == null && numbers.isEmpty()) {
      return;
    }
    boolean code = Spellings.isCode(utf8, from, to);
    if (plain != null && !code && onlyDigits && to - from <= Sizes.INTEGER_DIGITS) {
      plain.add(BigDecimal.valueOf((Long) requireNonNull(DIGITS.read(utf8, from, to))), times);
      return;
    }
    if (plain != null) {
      Measures start = plain.count() == 0 ? new Measures(true) : plain;
      Spellings.NUMBERS.forEach(
          pattern -> numbers.add(new Reading(Kind.DECIMAL, pattern, start.copy())));
      whole = null;
    }
    keepThoseThatRead(numbers, utf8, from, to, times);
    if (code) {
      numbers.clear();
    }
  }

  private void other(byte[] utf8, int from, int to, long times) {
    if (started && others.isEmpty()) {
      return;
    }
    String cell = new String(utf8, from, to - from, UTF_8).strip();
    if (!started) {
      started = true;
      Spellings.dates(cell)
          .forEach(
              pattern -> others.add(new Reading(Kind.TIMESTAMP, pattern, new Measures(false))));
      others.add(new Reading(Kind.BOOLEAN, Format.STANDARD, new Measures(false)));
    }
    others.removeIf(reading -> reading.kind == Kind.BOOLEAN && !Spellings.isTruth(cell));
    keepThoseThatRead(others, utf8, from, to, times);
    if (days.size() < DAYS_THAT_CONVINCE) {
      days.add(cell);
    }
  }

  private void keepThoseThatRead(
      List<Reading> readings, byte[] utf8, int from, int to, long times) {
    for (int i = readings.size() - 1; i >= 0; i--) {
      if (!readings.get(i).add(utf8, from, to, times)) {
        nearly.add(readings.remove(i));
      }
    }
  }

  /** In characters; 0 if all cells are empty. */
  public int shortest() {
    return Math.min(shortest, longest);
  }

  public int longest() {
    return longest;
  }

  /** The cells that have nothing but blanks. */
  public long blanks() {
    return blanks;
  }

  /** The only decimal mark that explains the cells, or else a blank. */
  public char decimalMark() {
    long commas =
        numbers.stream()
            .filter(
                reading ->
                    reading.pattern.equals(Format.SAP_NUMBER) || reading.pattern.endsWith(",00"))
            .count();
    return commas == 0 ? (numbers.isEmpty() ? ' ' : '.') : (commas == numbers.size() ? ',' : ' ');
  }

  /**
   * @param hasDecimalPoint whether the file is known to write numbers as {@code 1.234} with a point
   */
  public Inferred infer(String name, boolean hasDecimalPoint) {
    Inferred strict = strictly(name, hasDecimalPoint);
    Kind kind = strict.column.type().kind();
    return nearly.stream()
        .filter(reading -> reading.misfitRows() * ROWS_FOR_A_MISFIT <= reading.measures().count())
        .filter(
            reading ->
                reading.kind == Kind.DECIMAL
                    ? kind == Kind.TEXT && numbers.isEmpty()
                    : others.isEmpty())
        .min(Comparator.comparingLong(Reading::misfitRows))
        .map(
            reading ->
                new Inferred(
                    strict.column.remarking(allBut(reading)), strict.measures, reading.misfits()))
        .orElse(strict);
  }

  private static String allBut(Reading reading) {
    return "all values but "
        + reading.misfitRows()
        + " are "
        + (reading.kind == Kind.DECIMAL ? "numbers" : "dates");
  }

  private Inferred strictly(String name, boolean hasDecimalPoint) {
    DiscoveredColumn text =
        DiscoveredColumn.of(name, Sizes.text(longest).optional(hasAbsent || !started));
    if (!started) {
      return new Inferred(text.remarking("no row has a value"), null);
    }
    if (!others.isEmpty() && others.get(0).kind == Kind.BOOLEAN) {
      // NO alone is more likely Norway.
      boolean sure = days.stream().anyMatch(word -> !word.equalsIgnoreCase("no"));
      return sure
          ? typed(text, DataType.BOOLEAN, Format.STANDARD, others.get(0).measures())
          : new Inferred(text, null);
    }
    if (!others.isEmpty() && (!onlyDigits || digitsAreDates(name))) {
      return date(text);
    }
    return number(text, hasDecimalPoint);
  }

  /** A few numbers of eight digits can be dates by chance. */
  private boolean digitsAreDates(String name) {
    Measures read = others.get(0).measures();
    boolean plausible =
        read.least() instanceof LocalDateTime least
            && least.getYear() >= FIRST_YEAR
            && least.getYear() <= LAST_YEAR;
    boolean spread =
        days.size() >= DAYS_THAT_CONVINCE
            && days.stream().map(day -> day.substring(0, 6)).distinct().count() > 2;
    return plausible && (spread || read.nulls() > 0 || DATE_NAME.matcher(name).matches());
  }

  private Inferred date(DiscoveredColumn text) {
    Reading first = others.get(0);
    // Day and month can swap without a change in any measure, so two orders never count as one.
    Optional<Reading> rival =
        others.stream()
            .filter(
                other ->
                    !first.pattern.isEmpty()
                        && other.pattern.startsWith("MM") != first.pattern.startsWith("MM"))
            .findFirst();
    if (rival.isPresent()) {
      return ambiguous(text, "dates", first, rival.get());
    }
    return typed(
        text,
        first.measures().scale() > 0 ? DataType.TIMESTAMP : DataType.DATE,
        first.pattern,
        first.measures());
  }

  private Inferred number(DiscoveredColumn text, boolean hasDecimalPoint) {
    Measures plain = whole;
    if (plain != null) {
      return typed(text, DataType.INTEGER, Format.STANDARD, plain);
    }
    if (numbers.isEmpty()) {
      return new Inferred(text, null);
    }
    Reading first = numbers.get(0);
    Optional<Reading> rival =
        numbers.stream().filter(other -> !first.agreesWith(other)).findFirst();
    if (rival.isPresent() && !(hasDecimalPoint && first.pattern.isEmpty())) {
      return ambiguous(text, "numbers", first, rival.get());
    }
    DataType type = numberType(first.measures());
    // Digits that no integer holds are an identifier.
    return onlyDigits && type.kind() != Kind.INTEGER
        ? new Inferred(text, null)
        : typed(text, type, first.pattern, first.measures());
  }

  private static DataType numberType(Measures read) {
    BigDecimal largest =
        ((BigDecimal) requireNonNull(read.least()))
            .abs()
            .max(((BigDecimal) requireNonNull(read.greatest())).abs());
    BigInteger units = largest.toBigInteger();
    return read.scale() == 0 && units.bitLength() < Long.SIZE
        ? DataType.INTEGER
        : Sizes.decimal((long) units.toString().length() + read.scale(), read.scale());
  }

  private static Inferred ambiguous(
      DiscoveredColumn text, String what, Reading first, Reading second) {
    return new Inferred(
        text.remarking(
            "ambiguous: these could be "
                + what
                + " in the format "
                + shown(first)
                + " or "
                + shown(second)),
        null);
  }

  private static String shown(Reading reading) {
    return '"'
        + reading.pattern.replace(Format.SAP_NUMBER, "#.##0,00").replaceAll("^$", "0.00")
        + '"';
  }

  private Inferred typed(DiscoveredColumn text, DataType type, String pattern, Measures read) {
    return new Inferred(
        text.withType(type.optional(hasAbsent || blanks > 0 || read.nulls() > 0))
            .withFormat(pattern),
        read);
  }
}
