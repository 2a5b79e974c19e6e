package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Guess;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.text.Search;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Refusal;

/** The first lines of a file, which can be split by any separator. */
final class Head {
  /** For a table of one column. UTF-8 has no such byte. */
  static final byte NO_SEPARATOR = (byte) 0xFF;

  private static final int SEARCHED_BYTES = 1 << 20;
  private static final int USUAL_BYTES = 1 << 16;
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern EXCEL_HINT =
      Pattern.compile("\"?sep=([\\t -!#-~])\"?", Pattern.CASE_INSENSITIVE);

  private final TableFile file;
  private final byte[] bytes;
  private final int firstLine;
  private final @Nullable String hint;

  private Head(TableFile file, byte[] bytes, int firstLine) {
    this.file = file;
    this.bytes = bytes;
    this.firstLine = firstLine;
    Matcher first =
        EXCEL_HINT.matcher(new String(bytes, 0, Search.lineEnd(bytes, 0, bytes.length), UTF_8));
    hint = first.matches() ? first.group(1) : null;
  }

  /** Takes nothing off the file's window. */
  static Head of(TableFile file, TextFile text) throws IOException {
    return of(file, text, USUAL_BYTES);
  }

  private static Head of(TableFile file, TextFile text, int searched) throws IOException {
    int length = text.window().fill(searched);
    int from = text.window().from();
    byte[] bytes = text.window().bytes();
    int end = from;
    for (int line = 0; line < Header.SEARCHED_LINES; line++) {
      int next = Search.nextLine(bytes, end, from + length);
      if (next - from == searched) {
        if (searched < SEARCHED_BYTES) {
          return of(file, text, SEARCHED_BYTES);
        }
        break;
      }
      end = next;
    }
    if (end == from && length > 0) {
      throw new Refusal(
          file.path()
              + ":"
              + text.line()
              + ": the line is longer than 1 MB, which is the limit for a header");
    }
    byte[] head = Arrays.copyOfRange(bytes, from, end);
    text.check(head, head.length, text.line());
    return new Head(file, head, text.line());
  }

  /** Enough for the record that starts on the first line. */
  Head start() {
    int end = Search.nextLine(bytes, 0, bytes.length);
    return Search.quote(bytes, 0, end) < end
        ? this
        : new Head(file, Arrays.copyOf(bytes, end), firstLine);
  }

  boolean isBlank() {
    return new String(bytes, UTF_8).isBlank();
  }

  /** Whether the first line names the separator. */
  boolean isHinted() {
    return hint != null;
  }

  byte[] separators() {
    String declared = Objects.requireNonNullElse(file.layout().separator(), "");
    return (hint == null ? declared + SEPARATORS : hint).getBytes(UTF_8);
  }

  /** Takes the lines off the file's window, up to the one that this place is in. */
  void dropUpTo(int end, TextFile text) {
    int length = Search.nextLine(bytes, end, bytes.length);
    text.take(length, Search.lineEnds(bytes, 0, length).all());
  }

  /** Visits the records, but for those with bad quotes: a title may hold any. */
  void split(byte separator, Consumer<Cells> action) {
    QuoteScan scan = new QuoteScan(bytes, 0, bytes.length, separator, QuoteScan.Rest.NONE);
    scan.wholeRecords(false);
    new Chunk(new Bytes(0).put(bytes), firstLine, true, scan.broken())
        .split(
            separator,
            new Chunk.Sink() {
              @Override
              public void accept(Cells cells) {
                if (hint == null || cells.line() > firstLine) {
                  action.accept(cells);
                }
              }

              @Override
              public void broken(int line, String cause, String original) {}
            });
  }

  /** The separator that gives the most records the same number of cells. */
  byte likeliestSeparator() {
    byte[] separators = separators();
    if (hint != null || file.layout().separator() != null) {
      return separators[0];
    }
    byte best = NO_SEPARATOR;
    long bestScore = 0;
    for (byte separator : separators) {
      List<Integer> counts = new ArrayList<>();
      split(separator, cells -> counts.add(cells.count()));
      long score = evenness(counts);
      if (score > bestScore) {
        best = separator;
        bestScore = score;
      }
    }
    return best;
  }

  /** A few separators among the values of a single column count for nothing. */
  private static long evenness(List<Integer> counts) {
    long best = 0;
    for (int count : new HashSet<>(counts)) {
      int first = counts.indexOf(count);
      int alike = Collections.frequency(counts, count);
      boolean table = first == 0 || (alike > 1 && 3 * alike > 2 * (counts.size() - first));
      if (count > 1 && table) {
        best = Math.max(best, (long) alike << Integer.SIZE | count);
      }
    }
    return best;
  }

  Optional<Guess> guess() {
    byte separator = likeliestSeparator();
    List<Header> rows = new ArrayList<>();
    split(separator, cells -> rows.add(cells.asHeader()));
    rows.stream().limit(1).forEach(this::refuseZeroBytes);
    return Guess.of(rows, separator == NO_SEPARATOR ? null : Character.toString(separator));
  }

  void refuseZeroBytes(Header row) {
    if (String.join("", row.names()).contains("\0")) {
      throw new Refusal(
          file.path()
              + ":"
              + row.line()
              + ": this line has zero bytes; if the file is text, declare its encoding on the"
              + " table, such as `encoding \"UTF-16LE\"`");
    }
  }
}
