package org.mapwright.runtime.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/**
 * Reads back a file that {@link CsvBuffer} wrote, row by row, as bytes. Rows that are the same in
 * two files are then known for that without being split or decoded.
 */
public final class RawRows implements AutoCloseable {
  private static final int BLOCK = 1 << 18;
  private static final int LONGEST_ROW = 1 << 27;

  private final Path file;
  private final InputStream in;
  private final RawRow row = new RawRow();
  private final List<String> header;
  private byte[] buffer = new byte[BLOCK];
  private int at;
  private int filled;
  private long number;

  public RawRows(Path file) {
    this.file = file;
    try {
      in = Files.newInputStream(file);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
    try {
      fill();
      at = filled >= 3 && (Bytes.intAt(buffer, 0) & 0xFFFFFF) == 0xBFBBEF ? 3 : 0;
      header =
          line()
              ? row.cells().stream().map(name -> Objects.toString(name, "")).toList()
              : List.of();
    } catch (Refusal e) {
      close();
      throw e;
    }
  }

  /** Empty if the file is. */
  public List<String> header() {
    return header;
  }

  /** The next row, which is good until the next call; null at the end. */
  public @Nullable RawRow next() {
    while (line()) {
      // In a file of one column, an empty line is a null.
      if (row.length() > 0 || header.size() == 1) {
        return row;
      }
    }
    return null;
  }

  private boolean line() {
    boolean quoted = false;
    int length = 0;
    while (true) {
      int found = lineFeedOrQuote(at + length);
      length = found - at;
      if (found == filled) {
        if (!fill()) {
          return last(quoted);
        }
      } else if (buffer[found] == '\n' && !quoted) {
        take(found, found + 1);
        return true;
      } else {
        quoted ^= buffer[found] == '"';
        length++;
      }
    }
  }

  private boolean last(boolean quoted) {
    if (quoted) {
      throw unclosed();
    }
    if (at == filled) {
      return false;
    }
    take(filled, filled);
    return true;
  }

  private void take(int end, int next) {
    row.moveTo(buffer, at, end > at && buffer[end - 1] == '\r' ? end - 1 : end, ++number);
    at = next;
  }

  private int lineFeedOrQuote(int from) {
    int position = from;
    for (; position + Long.BYTES <= filled; position += Long.BYTES) {
      long word = Bytes.longAt(buffer, position);
      long found = RawRow.matches(word, '\n') | RawRow.matches(word, '"');
      if (found != 0) {
        return position + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    while (position < filled && buffer[position] != '\n' && buffer[position] != '"') {
      position++;
    }
    return position;
  }

  /** Moves the row that has been begun to the front, and reads on. False at the end. */
  private boolean fill() {
    System.arraycopy(buffer, at, buffer, 0, filled - at);
    filled -= at;
    at = 0;
    if (filled == LONGEST_ROW) {
      throw unclosed();
    }
    buffer = filled == buffer.length ? Arrays.copyOf(buffer, 2 * filled) : buffer;
    try {
      int count = in.readNBytes(buffer, filled, buffer.length - filled);
      filled += count;
      return count > 0;
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  private Refusal unclosed() {
    return new Refusal(
        file
            + ": row "
            + (number + 1)
            + " has a quote that is not closed, or is longer than 128 MB");
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }
}
