package org.mapwright.runtime.engine;

import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.DatePattern;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;

/**
 * How a job writes its target tables.
 *
 * @param options what the job says, by the words of {@link Option}; all else is as by default
 */
public record OutputFormat(Map<String, String> options) {
  public static final OutputFormat PLAIN = new OutputFormat(Map.of());

  private static final Pattern MARKED = Pattern.compile("(?i)(UTF-(?:8|16LE|16BE))-BOM");

  /** What a job can say of its files. */
  public enum Option {
    FORMAT(""),
    SEPARATOR(","),
    QUOTING("minimal"),
    ENCODING("UTF-8"),
    EXTENSION(""),
    NEWLINE("lf"),
    HEADLESS(""),
    DATES(Format.STANDARD),
    TIMESTAMPS(Format.STANDARD),
    DECIMALS(Format.STANDARD);

    private final String usual;

    Option(String usual) {
      this.usual = usual;
    }

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A kind of file. */
  public enum Form {
    CSV("csv"),
    EXCEL("xlsx"),
    FIXED("txt"),
    FIXED_BYTES("txt"),
    JSONL("jsonl"),
    PARQUET("parquet"),
    /** The tables stay plain CSV, and a document is written beside them. */
    XML("csv");

    private final String extension;

    Form(String extension) {
      this.extension = extension;
    }

    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public boolean isFixed() {
      return this == FIXED || this == FIXED_BYTES;
    }
  }

  /** Which cells of delimited text stand in quotes. A null never does. */
  public enum Quoting {
    MINIMAL,
    TEXT,
    ALL,
    NONE
  }

  /** What ends a record. */
  public enum Newline {
    LF("\n"),
    CRLF("\r\n"),
    NONE("");

    private final String text;

    Newline(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  public OutputFormat {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
  }

  public boolean has(Option option) {
    return options.containsKey(option.word());
  }

  public String get(Option option) {
    return options.getOrDefault(option.word(), option.usual);
  }

  public Form form() {
    return has(Option.FORMAT) ? Form.valueOf(constant(Option.FORMAT)) : Form.CSV;
  }

  public Quoting quoting() {
    return Quoting.valueOf(constant(Option.QUOTING));
  }

  public Newline newline() {
    return Newline.valueOf(constant(Option.NEWLINE));
  }

  private String constant(Option option) {
    return get(option).toUpperCase(Locale.ROOT).replace(' ', '_');
  }

  /** Without its first dot. */
  public String extension() {
    return has(Option.EXTENSION)
        ? get(Option.EXTENSION).replaceFirst("^\\.", "")
        : form().extension;
  }

  /**
   * The encoding.
   *
   * @throws IllegalArgumentException if it is unknown
   */
  public Charset charset() {
    Matcher marked = MARKED.matcher(get(Option.ENCODING));
    return Charset.forName(marked.matches() ? marked.group(1) : get(Option.ENCODING));
  }

  /** Whether the encoding's name asks for a byte order mark that its charset does not write. */
  public boolean isMarked() {
    return MARKED.matcher(get(Option.ENCODING)).matches();
  }

  /** The {@link Format} that values of a kind are written in. */
  public String pattern(Kind kind) {
    return switch (kind) {
      case DATE -> get(Option.DATES);
      case TIMESTAMP -> get(Option.TIMESTAMPS);
      case DECIMAL -> get(Option.DECIMALS);
      default -> Format.STANDARD;
    };
  }

  /** Whether it is the CSV that the mapping writes anyway. */
  public boolean isPlain() {
    return (form() == Form.CSV || form() == Form.XML)
        && extension().equals(Form.CSV.extension)
        && Stream.of(Option.values())
            .filter(option -> option != Option.FORMAT && option != Option.EXTENSION)
            .allMatch(option -> get(option).equalsIgnoreCase(option.usual));
  }

  /** The places that all values of a type need; {@link DataType#ANY} if it sets no limit. */
  public int widthOf(DataType type) {
    int size = type.size();
    return switch (type.kind()) {
      case TEXT -> size;
      case INTEGER -> size == DataType.ANY ? String.valueOf(Long.MIN_VALUE).length() : size + 1;
      case DECIMAL ->
          size == DataType.ANY
              ? size
              : 1 + Math.max(size, type.scale() + 1) + Integer.signum(type.scale());
      case BOOLEAN -> "false".length();
      case DATE -> longest(Kind.DATE, "yyyy-MM-dd");
      case TIMESTAMP -> longest(Kind.TIMESTAMP, "yyyy-MM-ddTHH:mm:ss");
    };
  }

  private int longest(Kind kind, String standard) {
    DateTimeFormatter printer =
        DatePattern.printer(pattern(kind).isEmpty() ? standard : pattern(kind));
    // December has two digits, and September the longest name.
    return IntStream.of(9, 12)
        .map(month -> printer.format(LocalDateTime.of(2000, month, 30, 23, 59, 59)).length())
        .max()
        .orElseThrow();
  }
}
