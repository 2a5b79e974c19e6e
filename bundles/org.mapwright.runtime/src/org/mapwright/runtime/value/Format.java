package org.mapwright.runtime.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a value from the way a file spells it. Safe to share between threads. */
public abstract class Format {
  public static final String SAP_DATE = "sapGerDate";
  public static final String SAP_NUMBER = "sapGerFloat";

  /** The pattern of the spelling that Mapwright itself writes. */
  public static final String STANDARD = "";

  /** What {@link #cents} gives for any text but the usual amount. */
  public static final long UNUSUAL = Long.MIN_VALUE;

  public static final int SCALE_OF_CENTS = 2;

  /** The most digits that {@link #cents} gives. */
  private static final int DIGITS_OF_CENTS = 10;

  private static final int MOST_CACHED = 256;
  private static final Map<String, Format> CACHE = new ConcurrentHashMap<>();

  private final String description;

  Format(Kind kind, String pattern, String standardSpelling) {
    String spelling = pattern.isEmpty() ? standardSpelling : pattern;
    description = kind.word() + (spelling.isEmpty() ? "" : " (" + spelling + ")");
  }

  /**
   * The format with this name or pattern.
   *
   * @throws IllegalArgumentException with the remedy, if the pattern is none for this kind
   */
  public static Format of(Kind kind, String pattern) {
    if (CACHE.size() > MOST_CACHED) {
      CACHE.clear();
    }
    return CACHE.computeIfAbsent(kind.ordinal() + pattern, key -> create(kind, pattern));
  }

  /** The pattern of a format that reads all of these, and takes those texts for no value. */
  public static String combine(List<String> patterns, List<String> nulls) {
    if (patterns.size() == 1 && nulls.isEmpty()) {
      return patterns.get(0);
    }
    return Stream.concat(
            patterns.stream().map(CombinedFormat.PATTERN::concat),
            nulls.stream().map(CombinedFormat.NULL::concat))
        .collect(Collectors.joining());
  }

  static Format create(Kind kind, String pattern) {
    if (pattern.startsWith(CombinedFormat.PATTERN)) {
      return CombinedFormat.parse(kind, pattern);
    }
    return switch (kind) {
      case TEXT -> new TextFormat(pattern);
      case INTEGER, DECIMAL -> new NumberFormat(kind, pattern);
      case DATE, TIMESTAMP -> new DateFormat(kind, pattern);
      case BOOLEAN -> new BooleanFormat(pattern);
    };
  }

  /**
   * Reads UTF-8 text. Returns null where the text stands for no value.
   *
   * @throws Failure if the text is not in this format
   */
  public abstract @Nullable Object read(byte[] utf8, int from, int to);

  /**
   * Text that this format reads as the value, for files whose cells are typed. Numbers are given as
   * {@code BigDecimal}, and dates as {@code LocalDateTime}.
   */
  public String spell(Object value) {
    return value.toString();
  }

  /** Reads the usual amount, with two decimals and up to a million or so, and makes no object. */
  public long cents(byte[] utf8, int from, int to) {
    return UNUSUAL;
  }

  /** Reads the usual value as its {@link Codes code}, and makes no object. */
  public long code(byte[] utf8, int from, int to) {
    return UNUSUAL;
  }

  /** Whether a decimal of this type holds all that {@link #cents} gives, as it is. */
  public static boolean holdsCents(DataType type) {
    return type.size() == DataType.ANY
        || (type.scale() == SCALE_OF_CENTS && type.size() >= DIGITS_OF_CENTS);
  }

  /** The texts that a map has declared to stand for no value. */
  public Set<String> nulls() {
    return Set.of();
  }

  public final boolean standsForNull(byte[] utf8, int from, int to) {
    return !nulls().isEmpty() && nulls().contains(decode(utf8, from, to).strip());
  }

  /** What an empty cell stands for. */
  public @Nullable Object absent() {
    return null;
  }

  public final @Nullable Object read(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return read(utf8, 0, utf8.length);
  }

  final Failure invalid(byte[] utf8, int from, int to) {
    return new Failure(Fault.INVALID_VALUE, decode(utf8, from, to), description);
  }

  static String decode(byte[] utf8, int from, int to) {
    return new String(utf8, from, to - from, UTF_8);
  }
}
