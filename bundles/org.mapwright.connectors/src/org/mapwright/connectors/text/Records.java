package org.mapwright.connectors.text;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/**
 * Some consecutive records of a file, without their line ends.
 *
 * @param bounds the start and the end of each
 * @param first the number of the first
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
public record Records(byte[] bytes, int[] bounds, int first) {
  private static final int DESCRIPTOR = 4;

  /** Finds the record that starts at a place. */
  public interface Framing {
    int INCOMPLETE = -1;

    /** Puts its start and its end into {@code found}, and returns where the next starts. */
    int find(byte[] bytes, int at, int to, boolean atEnd, int[] found) throws IOException;
  }

  /** Lines that end in LF, CRLF or CR. */
  public static final Framing LINES =
      (bytes, at, to, atEnd, found) -> {
        int end = Search.lineEnd(bytes, at, to);
        found[0] = at;
        found[1] = end;
        return end >= to - 1 && !atEnd ? Framing.INCOMPLETE : Search.nextLine(bytes, end, to);
      };

  /** Lines that end in EBCDIC's NL or LF, with or without a CR before it. */
  public static final Framing EBCDIC_LINES =
      (bytes, at, to, atEnd, found) -> {
        int end = at;
        while (end < to && bytes[end] != 0x15 && bytes[end] != 0x25) {
          end++;
        }
        found[0] = at;
        found[1] = end > at && bytes[end - 1] == '\r' ? end - 1 : end;
        return end == to && !atEnd ? Framing.INCOMPLETE : Math.min(to, end + 1);
      };

  /** Records that each start with a mainframe's record descriptor word, which counts itself. */
  public static final Framing VARIABLE =
      (bytes, at, to, atEnd, found) -> {
        int length =
            to - at < DESCRIPTOR ? DESCRIPTOR : (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
        if (to - at >= DESCRIPTOR
            && (length < DESCRIPTOR || (bytes[at + 2] | bytes[at + 3]) != 0)) {
          throw new IOException("the record does not start with its length, as `variable` says");
        }
        found[0] = at + DESCRIPTOR;
        return endAt(at + length, to, atEnd, found);
      };

  /** Records of one length, with nothing between them. */
  public static Framing each(int length) {
    return (bytes, at, to, atEnd, found) -> {
      found[0] = at;
      return endAt(at + length, to, atEnd, found);
    };
  }

  private static int endAt(int end, int to, boolean atEnd, int[] found) throws IOException {
    if (end > to && atEnd) {
      throw new IOException(
          "the last record lacks "
              + (end - to)
              + " of its bytes; the file is cut short, or its records have another length");
    }
    found[1] = end;
    return end > to ? Framing.INCOMPLETE : end;
  }

  /** Takes about a megabyte of whole records off a file. Null at its end. */
  public static @Nullable Records next(TextFile text, Framing framing) throws IOException {
    for (int wanted = TextFile.PIECE_SIZE; wanted <= TextFile.LONGEST_ROW; wanted *= 2) {
      int length = text.window().fill(wanted);
      Records records = length == 0 ? null : cut(text, framing, length, length < wanted);
      if (records == null || records.count() > 0) {
        return records;
      }
    }
    throw text.rowTooLong();
  }

  private static Records cut(TextFile text, Framing framing, int length, boolean atEnd) {
    byte[] bytes = text.window().bytes();
    int from = text.window().from();
    int[] bounds = new int[1024];
    int[] found = new int[2];
    int count = 0;
    int at = from;
    try {
      while (at < from + length) {
        int next = framing.find(bytes, at, from + length, atEnd, found);
        if (next == Framing.INCOMPLETE) {
          break;
        }
        bounds = 2 * count == bounds.length ? Arrays.copyOf(bounds, 4 * count) : bounds;
        bounds[2 * count] = found[0] - from;
        bounds[2 * count++ + 1] = found[1] - from;
        at = next;
      }
    } catch (IOException e) {
      throw Refusal.of(text.path() + ":" + (text.line() + count), e);
    }
    int first = text.line();
    return new Records(text.take(at - from, count), Arrays.copyOf(bounds, 2 * count), first);
  }

  public int count() {
    return bounds.length / 2;
  }

  public int from(int index) {
    return bounds[2 * index];
  }

  public int to(int index) {
    return bounds[2 * index + 1];
  }
}
