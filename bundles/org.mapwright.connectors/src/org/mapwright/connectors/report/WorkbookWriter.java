package org.mapwright.connectors.report;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.PaperSize;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * Writes an .xlsx workbook as a stream, one sheet after the other.
 *
 * <p>Text stays text and is never a formula. Numbers, booleans, dates and timestamps keep their
 * types, except those that Excel would change, which are written as text: numbers of more than 15
 * digits, days before March 1900, and fractions of a millisecond.
 */
public final class WorkbookWriter implements Closeable {

  public static final int LONGEST_TEXT = 32_767;

  /** Of a sheet, below its header. */
  public static final int MOST_ROWS = Worksheet.MAX_ROWS - 1;

  private static final int LONGEST_NAME = 31;
  private static final int EXACT_DIGITS = 15;
  private static final int ROWS_HELD = 512;
  private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4})");

  private final Workbook workbook;
  private final Set<String> names = new HashSet<>();
  private @Nullable Worksheet sheet;
  private List<String> header = List.of();
  private @Nullable StyleRuns styles;
  private boolean texts;
  private int rows;

  /** Leaves the stream open. */
  public WorkbookWriter(OutputStream out) {
    workbook = new Workbook(out, "Mapwright", "1.0");
  }

  /** The same, with a level of compression from 0 to 9. */
  public WorkbookWriter(OutputStream out, int compression) {
    this(out);
    workbook.setCompressionLevel(compression);
  }

  /**
   * Begins a sheet, with a header that stays in view. Its name is changed as far as Excel needs.
   *
   * @param widths of the first columns, in characters. With these, long texts wrap.
   */
  public void sheet(String name, List<String> titles, int... widths) throws IOException {
    if (titles.size() > Worksheet.MAX_COLS) {
      throw new Refusal(name + " has more than 16,384 columns, which is all that Excel holds");
    }
    finishSheet();
    Worksheet next = workbook.newWorksheet(freeName(name));
    sheet = next;
    header = titles;
    boolean wrapped = widths.length > 0;
    styles = new StyleRuns(next, wrapped);
    texts = false;
    rows = 1;
    next.freezePane(0, 1);
    next.repeatRows(0);
    next.paperSize(PaperSize.A4_PAPER);
    next.pageOrientation("landscape");
    next.setFitToPage(wrapped);
    next.fitToHeight((short) 0);
    for (int column = 0; column < titles.size(); column++) {
      int width =
          column < widths.length ? widths[column] : Math.max(20, titles.get(column).length());
      next.width(column, Math.min(width, Worksheet.MAX_COL_WIDTH));
      text(next, 0, column, titles.get(column));
      next.style(0, column).bold().fontColor("FFFFFF").fillColor("0D3B44").set();
    }
  }

  /** The same, for people to fill in: Excel takes what they type as text, so 007 stays 007. */
  public void sheetOfTexts(String name, List<String> titles, int... widths) throws IOException {
    sheet(name, titles, widths);
    texts = true;
    for (int column = 0; column < titles.size(); column++) {
      requireNonNull(sheet).style(column).format("@").set();
    }
  }

  private String freeName(String wanted) {
    String plain = wanted.replaceAll("[\\\\/?*:\\[\\]'\\p{Cntrl}]", "_");
    for (int n = 1; ; n++) {
      String suffix = n == 1 && !plain.isBlank() ? "" : "_" + n;
      String name =
          plain.substring(0, Math.min(plain.length(), LONGEST_NAME - suffix.length())) + suffix;
      // Excel keeps "History" for itself.
      if (!name.equalsIgnoreCase("History") && names.add(name.toLowerCase(Locale.ROOT))) {
        return name;
      }
    }
  }

  /** Adds a row to the current sheet. Null leaves a cell empty. */
  public void row(List<?> cells) throws IOException {
    row(cells, null);
  }

  /** Adds a row on a background such as {@code FFF0C9}. */
  public void row(List<?> cells, @Nullable String colour) throws IOException {
    Worksheet current = requireNonNull(sheet);
    if (rows == Worksheet.MAX_ROWS) {
      throw new Refusal(
          current.getName()
              + " has more than 1,048,575 rows, which is all that Excel holds; write CSV instead");
    }
    for (int column = 0; column < cells.size(); column++) {
      requireNonNull(styles).add(rows, column, put(current, column, cells.get(column)), colour);
    }
    if (++rows % ROWS_HELD == 0) {
      requireNonNull(styles).apply();
      current.flush();
    }
  }

  /** Returns the format that the cell needs. */
  private @Nullable String put(Worksheet current, int column, @Nullable Object value) {
    if (value instanceof Boolean flag) {
      current.value(rows, column, flag);
    } else if (value instanceof Number number && isExact(number)) {
      BigDecimal decimal = decimal(number);
      current.value(rows, column, decimal);
      return decimal.scale() > 0 ? "0." + "0".repeat(decimal.scale()) : "0";
    } else if (value instanceof LocalDate day && !day.isBefore(FIRST_DAY)) {
      current.value(rows, column, day);
      return "yyyy-mm-dd";
    } else if (value instanceof LocalDateTime time && isExact(time)) {
      current.value(rows, column, time);
      return "yyyy-mm-dd hh:mm:ss" + (time.get(ChronoField.NANO_OF_SECOND) == 0 ? "" : ".000");
    } else if (value != null) {
      text(current, rows, column, Values.text(value));
    }
    return texts ? "@" : null;
  }

  private static boolean isExact(Number number) {
    if (!Double.isFinite(number.doubleValue())) {
      return false;
    }
    BigDecimal decimal = decimal(number);
    return decimal.stripTrailingZeros().precision() <= EXACT_DIGITS
        && decimal.scale() <= 2 * EXACT_DIGITS;
  }

  private static BigDecimal decimal(Number number) {
    if (number instanceof Long whole) {
      return BigDecimal.valueOf(whole);
    }
    return number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString());
  }

  private static boolean isExact(LocalDateTime time) {
    return !time.toLocalDate().isBefore(FIRST_DAY)
        && time.get(ChronoField.NANO_OF_SECOND) % 1_000_000 == 0;
  }

  private void text(Worksheet current, int row, int column, String text) {
    if (text.length() > LONGEST_TEXT) {
      throw new Refusal(
          "%s, row %s: %s has more than 32,767 characters, which is all that a cell of Excel holds"
              .formatted(
                  current.getName(), String.valueOf(row + 1), Values.brief(header.get(column))));
    }
    String escaped = escape(text);
    if (escaped.equals(escaped.strip()) && escaped.indexOf('\n') < 0) {
      current.inlineString(row, column, escaped);
    } else {
      // Only in this form does the library tell Excel to keep the blanks.
      current.inlineString(row, column, RichText.builder().run(escaped).end().build());
    }
  }

  /** The library would drop the characters that XML cannot hold. */
  public static String escape(String text) {
    if (isPlain(text)) {
      return text;
    }
    StringBuilder escaped = new StringBuilder(text.length());
    (text.contains("_x") ? ESCAPE.matcher(text).replaceAll("_x005F_") : text)
        .codePoints()
        .forEach(
            c -> {
              if (c == '\r' || !Html.fitsXml(c)) {
                escaped.append(String.format(Locale.ROOT, "_x%04X_", c));
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }

  private static boolean isPlain(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '_' || c == '\r' || !Html.fitsXml(c)) {
        return false;
      }
    }
    return true;
  }

  private void finishSheet() throws IOException {
    if (sheet != null) {
      requireNonNull(styles).apply();
      if (!header.isEmpty()) {
        sheet.setAutoFilter(0, 0, rows - 1, header.size() - 1);
      }
      sheet.finish();
    }
  }

  @Override
  public void close() throws IOException {
    if (sheet == null) {
      sheet("Empty", List.of());
    }
    finishSheet();
    // The parts that follow are small. Unpacked, one can be changed in place.
    workbook.setCompressionLevel(Deflater.NO_COMPRESSION);
    workbook.finish();
  }
}
