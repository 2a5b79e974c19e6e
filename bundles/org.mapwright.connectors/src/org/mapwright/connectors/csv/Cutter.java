package org.mapwright.connectors.csv;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.text.Search;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.connectors.text.Window;

/** Cuts text into chunks of whole records. This is the only step that runs on one thread. */
record Cutter(TextFile text, byte separator, int pieceSize) {
  @Nullable Chunk next() throws IOException {
    Window window = text.window();
    for (int wanted = pieceSize; ; wanted = Math.min(TextFile.LONGEST_ROW, 2 * wanted)) {
      int length = window.fill(wanted);
      if (length == 0) {
        return null;
      }
      QuoteScan.Rest rest = rest(length, wanted);
      QuoteScan scan = new QuoteScan(window.bytes(), window.from(), length, separator, rest);
      // A window that grew in search of a closing quote is too large for one chunk.
      int whole = scan.wholeRecords(wanted > pieceSize);
      if (whole > 0) {
        Search.LineEnds ends =
            Search.lineEnds(window.bytes(), window.from(), window.from() + whole);
        int first = text.line();
        return new Chunk(
            text.lend(whole, ends.all()), first, ends.loneReturns() > 0, scan.broken());
      }
      if (wanted == TextFile.LONGEST_ROW) {
        throw text.rowTooLong();
      }
    }
  }

  private static QuoteScan.Rest rest(int length, int wanted) {
    if (length < wanted) {
      return QuoteScan.Rest.NONE;
    }
    return wanted == TextFile.LONGEST_ROW ? QuoteScan.Rest.OUT_OF_REACH : QuoteScan.Rest.TO_COME;
  }
}
