package org.mapwright.runtime.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;

/** One row of CSV within an array of bytes. It is split into cells when they are first needed. */
public final class RawRow {
  private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

  private byte[] bytes = new byte[0];
  private int start;
  private int end;
  private long number;

  /** Where each cell starts, and where one after the last would. */
  private int[] starts = new int[32];

  private int width;

  /** Makes this the row of these bytes, without its line break. */
  public RawRow moveTo(byte[] array, int from, int to, long rowNumber) {
    bytes = array;
    start = from;
    end = to;
    number = rowNumber;
    width = 0;
    return this;
  }

  /** The header is row 1. */
  public long number() {
    return number;
  }

  public int length() {
    return end - start;
  }

  public void copyTo(Bytes out) {
    out.put(bytes, start, end - start);
  }

  /** Appends a row of only these cells. */
  public void copyTo(Bytes out, int[] cells) {
    split();
    for (int i = 0; i < cells.length; i++) {
      out.put(bytes, starts[cells[i]], starts[cells[i] + 1] - 1 - starts[cells[i]])
          .putByte(i + 1 < cells.length ? ',' : '\n');
    }
  }

  public boolean hasBytesOf(RawRow other) {
    return Arrays.equals(bytes, start, end, other.bytes, other.start, other.end);
  }

  /** The number of its cells. */
  public int width() {
    if (width == 0) {
      split();
    }
    return width;
  }

  private void split() {
    starts[0] = start;
    boolean quoted = false;
    int count = 1;
    int at = start;
    // Eight bytes at a time, up to the first quote.
    for (; at + Long.BYTES <= end && count + Long.BYTES < starts.length; at += Long.BYTES) {
      long word = Bytes.longAt(bytes, at);
      if (matches(word, '"') != 0) {
        break;
      }
      for (long commas = matches(word, ','); commas != 0; commas &= commas - 1) {
        starts[count++] = at + Long.numberOfTrailingZeros(commas) / Byte.SIZE + 1;
      }
    }
    for (; at < end; at++) {
      byte next = bytes[at];
      if (next == ',' && !quoted) {
        starts = count + 1 == starts.length ? Arrays.copyOf(starts, 2 * starts.length) : starts;
        starts[count++] = at + 1;
      } else if (next == '"') {
        quoted = !quoted;
      }
    }
    starts[count] = end + 1;
    width = count;
  }

  /** The high bit of each of a word's bytes that is this character. */
  static long matches(long word, char wanted) {
    long differences = word ^ (wanted * 0x0101010101010101L);
    return ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
  }

  /** Null for an empty cell without quotes, and beyond the last. */
  public @Nullable String cell(int index) {
    int length = index < width() ? starts[index + 1] - 1 - starts[index] : 0;
    if (length == 0) {
      return null;
    }
    return length > 1 && isQuoted(index)
        ? new String(bytes, starts[index] + 1, length - 2, UTF_8).replace("\"\"", "\"")
        : new String(bytes, starts[index], length, UTF_8);
  }

  public List<@Nullable String> cells() {
    return IntStream.range(0, width()).<@Nullable String>mapToObj(this::cell).toList();
  }

  private boolean isQuoted(int index) {
    return starts[index] < end && bytes[starts[index]] == '"';
  }

  /** Quotes that were not needed make no difference. Ask both rows for their width first. */
  public boolean sameCell(int index, RawRow other, int otherIndex) {
    return Arrays.equals(
            bytes,
            starts[index],
            starts[index + 1] - 1,
            other.bytes,
            other.starts[otherIndex],
            other.starts[otherIndex + 1] - 1)
        || (isQuoted(index) != other.isQuoted(otherIndex)
            && Objects.equals(cell(index), other.cell(otherIndex)));
  }

  /** The same for rows that have the same in these cells. Ask for the width first. */
  public long hash(int[] cells) {
    long hash = 0;
    for (int cell : cells) {
      for (int at = starts[cell]; at < starts[cell + 1] - 1; at++) {
        hash = bytes[at] == '"' ? hash : hash * 257 + bytes[at];
      }
      hash = (hash + 1) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }
}
