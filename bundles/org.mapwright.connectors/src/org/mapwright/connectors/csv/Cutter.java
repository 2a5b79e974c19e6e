package org.mapwright.connectors.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Refusal;

/** Cuts text into chunks of whole records. This is the only step that runs on one thread. */
final class Cutter {
  private static final int LONGEST_ROW = 64 << 20;

  private final Path path;
  private final Window window;
  private final byte separator;
  private final int pieceSize;
  private long line;

  Cutter(Path path, Window window, byte separator, int pieceSize, int firstLine) {
    this.path = path;
    this.window = window;
    this.separator = separator;
    this.pieceSize = pieceSize;
    this.line = firstLine;
  }

  @Nullable Chunk next() throws IOException {
    for (int wanted = pieceSize; ; wanted = Math.min(LONGEST_ROW, 2 * wanted)) {
      int length = window.fill(wanted);
      if (length == 0) {
        return null;
      }
      QuoteScan.Rest rest = rest(length, wanted);
      QuoteScan scan = new QuoteScan(window.bytes(), window.from(), length, separator, rest);
      // A window that grew in search of a closing quote is too large for one chunk.
      int whole = scan.wholeRecords(wanted > pieceSize);
      if (whole > 0) {
        return take(whole, scan.broken());
      }
      if (wanted == LONGEST_ROW) {
        throw new Refusal(path + ":" + line + ": the row is longer than 64 MB, which is the limit");
      }
    }
  }

  private static QuoteScan.Rest rest(int length, int wanted) {
    if (length < wanted) {
      return QuoteScan.Rest.NONE;
    }
    return wanted == LONGEST_ROW ? QuoteScan.Rest.OUT_OF_REACH : QuoteScan.Rest.TO_COME;
  }

  private Chunk take(int length, List<Chunk.Broken> broken) {
    byte[] bytes = Arrays.copyOfRange(window.bytes(), window.from(), window.from() + length);
    window.skip(length);
    Search.LineEnds ends = Search.lineEnds(bytes, 0, length);
    long first = line;
    line += ends.all();
    if (line - (Search.isLineEnd(bytes[length - 1]) ? 1 : 0) > Integer.MAX_VALUE) {
      throw new Refusal(path + " has more than 2,147,483,647 lines, which is the limit; split it");
    }
    return new Chunk(bytes, (int) first, ends.loneReturns() > 0, broken);
  }

  double shareCut() {
    return window.shareTaken();
  }
}
