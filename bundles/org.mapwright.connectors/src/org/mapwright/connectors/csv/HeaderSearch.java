package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/** Tries each separator on a file's first lines, to find the row that names the wanted columns. */
final class HeaderSearch implements Chunk.Sink {
  private static final int SEARCHED_BYTES = 1 << 20;
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern EXCEL_HINT =
      Pattern.compile("\"?sep=([\\t -!#-~])\"?", Pattern.CASE_INSENSITIVE);

  /** For a table of one column. UTF-8 has no such byte. */
  private static final byte NO_SEPARATOR = (byte) 0xFF;

  private final byte separator;
  private final List<Candidate> candidates;
  private final TableFile file;
  private boolean found;

  private record Candidate(byte separator, Header header, int cells, int end) {}

  private HeaderSearch(byte separator, List<Candidate> candidates, TableFile file) {
    this.file = file;
    this.separator = separator;
    this.candidates = candidates;
  }

  /** Leaves the window at the line after the header. */
  static Layout find(TableFile file, Window window, TextEncoding encoding) throws IOException {
    byte[] head = head(file.path(), window);
    encoding.check(head, 1);
    Matcher hint =
        EXCEL_HINT.matcher(new String(head, 0, Search.lineEnd(head, 0, head.length), UTF_8));
    boolean hinted = hint.matches();
    Candidate best =
        candidates(head, hinted ? hint.group(1) : SEPARATORS, file).stream()
            .filter(candidate -> !hinted || candidate.header.line() > 1)
            .min(Comparator.comparing(Candidate::header, Header.likeliestFirst(file.columns())))
            .orElseThrow(() -> noHeader(file.path(), head));
    refuseIfOdd(file, best);
    int[] positions = best.header.positions(file.path().toString(), file.columns());
    int length = Search.nextLine(head, best.end, head.length);
    window.skip(length);
    byte separator = best.cells > 1 || hinted ? best.separator : NO_SEPARATOR;
    return new Layout(
        separator, best.header, positions, 1 + Search.lineEnds(head, 0, length).all());
  }

  private static byte[] head(Path path, Window window) throws IOException {
    int length = window.fill(SEARCHED_BYTES);
    byte[] bytes = window.bytes();
    int end = 0;
    for (int line = 0; line < Header.SEARCHED_LINES; line++) {
      int next = Search.nextLine(bytes, end, length);
      if (next == SEARCHED_BYTES) {
        break;
      }
      end = next;
    }
    if (end == 0 && length > 0) {
      throw new Refusal(path + ":1: the line is longer than 1 MB, which is the limit for a header");
    }
    return Arrays.copyOf(bytes, end);
  }

  private static List<Candidate> candidates(byte[] head, String separators, TableFile file) {
    List<Candidate> candidates = new ArrayList<>();
    for (byte separator : separators.getBytes(UTF_8)) {
      QuoteScan scan = new QuoteScan(head, 0, head.length, separator, QuoteScan.Rest.NONE);
      scan.wholeRecords(false);
      new Chunk(head, 1, true, scan.broken())
          .split(separator, new HeaderSearch(separator, candidates, file));
    }
    return candidates;
  }

  private static Refusal noHeader(Path path, byte[] head) {
    return new Refusal(
        new String(head, UTF_8).isBlank()
            ? path + " is empty; it needs at least a header row"
            : path + " has no header row in its first " + Header.SEARCHED_LINES + " lines");
  }

  private static void refuseIfOdd(TableFile file, Candidate best) {
    String place = file.path() + ":" + best.header.line();
    if (best.cells > Header.MOST_COLUMNS) {
      throw new Refusal(place + ": the header has more than 16,384 columns, which is the limit");
    }
    if (!best.header.has(file.columns()) && String.join("", best.header.names()).contains("\0")) {
      throw new Refusal(
          place
              + ": this line has zero bytes; if the file is text, declare its encoding on the"
              + " table, such as `encoding \"UTF-16LE\"`");
    }
  }

  @Override
  public void accept(Cells cells) {
    if (!found) {
      Header header = new Header(cells.line(), cells.texts());
      candidates.add(new Candidate(separator, header, cells.count(), cells.end()));
      found = header.has(file.columns());
    }
  }

  @Override
  public void broken(int line, String cause, String original) {
    // A title may hold any quotes.
  }
}
