package org.mapwright.connectors.csv;

import java.util.ArrayList;
import java.util.List;
import org.mapwright.connectors.text.Search;

/**
 * Follows the quotes in some text, to tell where records end and which are broken. As in FastCSV, a
 * quote opens only at the start of a cell.
 */
final class QuoteScan {
  /** What follows the text. */
  enum Rest {
    NONE,
    TO_COME,
    OUT_OF_REACH
  }

  private final byte[] text;
  private final int from;
  private final int to;
  private final byte separator;
  private final Rest rest;
  private final List<Chunk.Broken> broken = new ArrayList<>();

  QuoteScan(byte[] text, int from, int length, byte separator, Rest rest) {
    this.text = text;
    this.from = from;
    this.separator = separator;
    this.rest = rest;
    // A last CR may be half of a CRLF.
    to = from + length - (rest != Rest.NONE && text[from + length - 1] == '\r' ? 1 : 0);
  }

  /** The length of the whole records that the text starts with. */
  int wholeRecords(boolean stopWhenBroken) {
    int record = from;
    int outside = from;
    for (int open = opening(from); open < to; open = opening(outside)) {
      record = Search.lastLine(text, outside, open, record);
      int close = closing(open);
      if (close < to && endsCell(close + 1)) {
        outside = close + 1;
        continue;
      }
      if (!setAside(record, open, close)) {
        return record - from;
      }
      record = Search.nextLine(text, open, to);
      outside = record;
      if (stopWhenBroken) {
        return record - from;
      }
    }
    return (rest == Rest.NONE ? to : Search.lastLine(text, outside, to, record)) - from;
  }

  List<Chunk.Broken> broken() {
    return List.copyOf(broken);
  }

  private int opening(int start) {
    int at = Search.quote(text, start, to);
    while (at < to && at > from && !isBoundary(text[at - 1])) {
      at = Search.quote(text, at + 1, to);
    }
    return at;
  }

  private int closing(int open) {
    int at = Search.quote(text, open + 1, to);
    while (at + 1 < to && text[at + 1] == '"') {
      at = Search.quote(text, at + 2, to);
    }
    return at;
  }

  private boolean endsCell(int at) {
    return at == to || isBoundary(text[at]);
  }

  private boolean isBoundary(byte b) {
    return b == separator || Search.isLineEnd(b);
  }

  /**
   * Notes a record as broken up to the end of the line on which its bad quote opens, so that a
   * stray quote costs one row. Returns false if only more text can tell.
   */
  private boolean setAside(int record, int open, int close) {
    int end = Search.lineEnd(text, open, to);
    boolean mayClose = rest == Rest.TO_COME || (rest == Rest.OUT_OF_REACH && record > from);
    if ((close == to && mayClose) || (end == to && rest != Rest.NONE)) {
      return false;
    }
    broken.add(new Chunk.Broken(record - from, end - from, cause(close, end)));
    return true;
  }

  private String cause(int close, int lineEnd) {
    if (close < lineEnd) {
      return "text follows a closing quote; a quote inside quotes is written twice";
    }
    return close == to && rest == Rest.OUT_OF_REACH
        ? "a quote opens and does not close within 64 MB, which is the limit of a row"
        : "a quote opens and never closes";
  }
}
