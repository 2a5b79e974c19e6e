package org.mapwright.runtime.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Words;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/**
 * Writes values straight into the bytes of a CSV file: UTF-8, commas, quotes where RFC 4180 needs
 * them. Null is an empty cell, and empty text is {@code ""}. A library would take a string for each
 * cell, and making those costs more than all the rest of the writing.
 */
public final class CsvBuffer {
  /** Enough for any number or date, and for the comma after it. */
  private static final int CELL = 48;

  /** The same for a usual {@link Cell}, whose text has less than 256 bytes. */
  private static final int USUAL_CELL = 256 + Long.BYTES;

  /** From this length on, the JDK encodes a text faster. */
  private static final int LONG_TEXT = 64;

  /** A buffer that gets less than this is not worth remembering texts for. */
  private static final int WARM = 1 << 16;

  /** For each ASCII character, whether it calls for quotes. */
  private static final boolean[] SPECIAL = new boolean[0x80];

  static {
    ",\"\n\r".chars().forEach(c -> SPECIAL[c] = true);
  }

  /** More columns' texts would crowd each other out of the processor's cache. */
  private static final int MOST_REMEMBERED = 48;

  private Bytes bytes;
  private final @Nullable RecentTexts[] recent = new RecentTexts[MOST_REMEMBERED];

  public CsvBuffer(int capacity) {
    this(new Bytes(capacity));
  }

  public CsvBuffer(Bytes bytes) {
    this.bytes = bytes;
  }

  public Bytes bytes() {
    return bytes;
  }

  /** Goes on in another buffer. */
  public void turnTo(Bytes next) {
    bytes = next;
  }

  public CsvBuffer row(List<?> cells) {
    return row(cells.toArray());
  }

  public CsvBuffer row(Row row) {
    return row(row.cells());
  }

  private CsvBuffer row(@Nullable Object[] cells) {
    int reserve = CELL * cells.length;
    byte[] out = bytes.room(reserve);
    int at = bytes.size();
    for (int column = 0; column < cells.length; column++) {
      Object value = cells[column];
      int end =
          value instanceof String text ? known(column, text, out, at) : Numerals.of(value, out, at);
      if (end < 0) {
        end = other(column, value, at);
        out = bytes.room(reserve);
      }
      out[end] = ',';
      at = end + 1;
    }
    out[at - 1] = '\n';
    bytes.resize(at);
    return this;
  }

  /** The cells of one row after the other, of which the usual ones are written with no object. */
  public interface Cell {
    /** Returns the end of what it has written, or -1 if the cell is not usual. */
    int writeUsual(int row, byte[] out, int at);

    @Nullable Object value(int row);
  }

  /**
   * Adds one of the rows that these cells have. If a value throws, part of it may have been added.
   */
  public void row(Cell[] cells, int row) {
    int reserve = USUAL_CELL * cells.length;
    byte[] out = bytes.room(reserve);
    int at = bytes.size();
    for (int column = 0; column < cells.length; column++) {
      int end = cells[column].writeUsual(row, out, at);
      if (end < 0) {
        Object value = cells[column].value(row);
        end = value instanceof String ? -1 : Numerals.of(value, out, at);
        end = end < 0 ? other(column, value, at) : end;
        out = bytes.room(reserve);
      }
      out[end] = ',';
      at = end + 1;
    }
    out[at - 1] = '\n';
    bytes.resize(at);
  }

  /** Writes a usual one of the {@link Codes}, and returns its end. */
  public static int coded(Kind kind, long code, byte[] out, int at) {
    return Numerals.of(kind, code, out, at);
  }

  /** Writes a text that is not empty, and returns its end; or returns -1 if it may need quotes. */
  public static int plainText(byte[] utf8, int from, int length, byte[] out, int at) {
    if (from + length + Long.BYTES > utf8.length) {
      return -1;
    }
    for (int done = 0; done < length; done += Long.BYTES) {
      long word = Bytes.longAt(utf8, from + done);
      Bytes.setLong(out, at + done, word);
      long own = -1L >>> Byte.SIZE * Math.max(0, done + Long.BYTES - length);
      if ((Words.below(word, ',' + 1) & own) != 0 && (special(word) & own) != 0) {
        return -1;
      }
    }
    return at + length;
  }

  private static long special(long word) {
    return Words.below(word, '\r' + 1) | Words.matches(word, ',') | Words.matches(word, '"');
  }

  private int known(int column, String text, byte[] out, int at) {
    RecentTexts texts = column < recent.length ? recent[column] : null;
    return texts == null ? -1 : texts.write(text, out, at);
  }

  /** Writes any value, and returns its end. */
  private int other(int column, @Nullable Object value, int at) {
    String text = value instanceof String given ? given : Values.text(value);
    bytes.resize(at);
    int end = text.length() < LONG_TEXT ? text(text, bytes.room(2 * LONG_TEXT), at) : -1;
    end = end < 0 ? unusual(text) : bytes.resize(end).size();
    if (column < recent.length && at > WARM) {
      RecentTexts texts = recent[column];
      if (texts == null) {
        recent[column] = new RecentTexts();
      } else {
        texts.remember(text, bytes.room(RecentTexts.WIDTH), at, end);
      }
    }
    return end;
  }

  private int unusual(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    boolean quoted = utf8.length == 0;
    for (byte b : utf8) {
      quoted |= b >= 0 && SPECIAL[b];
    }
    if (quoted) {
      bytes
          .putByte('"')
          .put(text.indexOf('"') < 0 ? utf8 : text.replace("\"", "\"\"").getBytes(UTF_8))
          .putByte('"');
    } else {
      bytes.put(utf8);
    }
    return bytes.size();
  }

  private static int text(String text, byte[] out, int start) {
    int at = start;
    boolean special = text.isEmpty();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 0x80) {
        special |= SPECIAL[c];
        out[at++] = (byte) c;
      } else {
        special |= c >= 0x800;
        out[at++] = (byte) (0xC0 | c >> 6);
        out[at++] = (byte) (0x80 | c & 0x3F);
      }
    }
    return special ? -1 : at;
  }
}
