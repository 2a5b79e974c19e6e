package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.mapwright.connectors.text.Search;
import org.mapwright.runtime.store.Bytes;

/**
 * Whole records, as UTF-8.
 *
 * @param loneReturns whether some line ends in a CR alone
 * @param broken the records whose quotes are wrong, in order; all else is well-formed
 */
record Chunk(Bytes text, int firstLine, boolean loneReturns, List<Broken> broken) {
  /** A record, without its line end. */
  record Broken(int from, int to, String cause) {}

  /** Takes the records of a chunk, in order. */
  interface Sink {
    /** A record that is not blank. The cells are valid only during the call. */
    void accept(Cells cells);

    void broken(int line, String cause, String original);
  }

  void split(byte separator, Sink sink) {
    byte[] bytes = text.array();
    Cells cells = new Cells(bytes, loneReturns ? withLineFeeds() : bytes, separator, sink);
    int at = 0;
    int line = firstLine;
    for (Broken bad : broken) {
      cells.parse(at, bad.from, line);
      line += Search.lineEnds(bytes, at, bad.from).all();
      sink.broken(line, bad.cause, new String(bytes, bad.from, bad.to - bad.from, UTF_8));
      at = Search.nextLine(bytes, bad.to, text.size());
      line += Search.lineEnds(bytes, bad.from, at).all();
    }
    cells.parse(at, text.size(), line);
  }

  /**
   * After a lone CR inside quotes, FastCSV 4.1.0 takes the next LF for the rest of a CRLF and loses
   * a cell. So it never gets to see one.
   */
  private byte[] withLineFeeds() {
    byte[] copy = text.toArray();
    for (int at = 0; at < copy.length; at++) {
      if (Search.isLoneReturn(copy, at, copy.length)) {
        copy[at] = '\n';
      }
    }
    return copy;
  }
}
