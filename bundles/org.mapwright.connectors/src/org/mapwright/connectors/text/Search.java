package org.mapwright.connectors.text;

import com.google.common.base.Utf8;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.Words;

/** Searches UTF-8 text, eight bytes at a time where that counts. A line ends in LF, CRLF or CR. */
public final class Search {

  private Search() {}

  /** Passes over ASCII a word at a time, where the library would go on byte by byte. */
  static boolean isUtf8(byte[] text, int length) {
    int at = 0;
    while (at < length - Long.BYTES) {
      int from = beyondAscii(text, at, length);
      for (at = from; at < length && text[at] < 0; ) {
        at++;
      }
      if (!Utf8.isWellFormed(text, from, at - from)) {
        return false;
      }
    }
    return Utf8.isWellFormed(text, at, length - at);
  }

  /** The first byte that is not ASCII, or else a place within a word of the end. */
  private static int beyondAscii(byte[] text, int from, int to) {
    int at = from;
    for (; at < to - Long.BYTES; at += Long.BYTES) {
      long high = Words.beyondAscii(Bytes.longAt(text, at));
      if (high != 0) {
        return at + Words.first(high);
      }
    }
    return at;
  }

  /** The first quote, or {@code to}. */
  public static int quote(byte[] text, int from, int to) {
    int at = from;
    for (; at < to - Long.BYTES; at += Long.BYTES) {
      long found = Words.matches(Bytes.longAt(text, at), '"');
      if (found != 0) {
        return at + Words.first(found);
      }
    }
    while (at < to && text[at] != '"') {
      at++;
    }
    return at;
  }

  /** Counts line ends, and those among them that are a CR alone. */
  public static LineEnds lineEnds(byte[] text, int from, int to) {
    int feeds = 0;
    int returns = 0;
    int at = from;
    for (; at < to - Long.BYTES; at += Long.BYTES) {
      long word = Bytes.longAt(text, at);
      feeds += Long.bitCount(Words.matches(word, '\n'));
      long found = Words.matches(word, '\r');
      if (found != 0) {
        returns += Long.bitCount(found & ~Words.matches(Bytes.longAt(text, at + 1), '\n'));
      }
    }
    for (; at < to; at++) {
      feeds += text[at] == '\n' ? 1 : 0;
      returns += isLoneReturn(text, at, to) ? 1 : 0;
    }
    return new LineEnds(feeds + returns, returns);
  }

  public record LineEnds(int all, int loneReturns) {}

  public static boolean isLoneReturn(byte[] text, int at, int to) {
    return text[at] == '\r' && (at + 1 == to || text[at + 1] != '\n');
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  public static boolean isAscii(byte[] text, int from, int to) {
    long all = 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      all |= Bytes.longAt(text, at);
    }
    for (; at < to; at++) {
      all |= text[at];
    }
    return Words.beyondAscii(all) == 0;
  }

  /** The first line end, or {@code to}. */
  public static int lineEnd(byte[] text, int from, int to) {
    int at = from;
    while (at < to - Long.BYTES
        && (Words.matches(Bytes.longAt(text, at), '\n')
                | Words.matches(Bytes.longAt(text, at), '\r'))
            == 0) {
      at += Long.BYTES;
    }
    while (at < to && !isLineEnd(text[at])) {
      at++;
    }
    return at;
  }

  /** Where the line after this one starts, or {@code to}. */
  public static int nextLine(byte[] text, int from, int to) {
    int end = lineEnd(text, from, to);
    boolean both = end < to && text[end] == '\r' && !isLoneReturn(text, end, to);
    return Math.min(to, end + (both ? 2 : 1));
  }

  /** The place after the last line end, or {@code otherwise}. */
  public static int lastLine(byte[] text, int from, int to, int otherwise) {
    for (int at = to; at > from; at--) {
      if (isLineEnd(text[at - 1])) {
        return at;
      }
    }
    return otherwise;
  }
}
