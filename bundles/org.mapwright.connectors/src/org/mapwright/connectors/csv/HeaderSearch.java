package org.mapwright.connectors.csv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.text.TextFile;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/** Tries each separator on a file's first lines, to find the row that names the wanted columns. */
final class HeaderSearch {
  private final TableFile file;
  private final Layout layout;
  private final Head head;

  /** {@code padded} and {@code quoted} count cells. */
  private record Candidate(
      byte separator, Header header, int cells, int end, int padded, int quoted) {}

  private HeaderSearch(TableFile file, Head head) {
    this.file = file;
    this.layout = file.layout();
    this.head = head;
  }

  /** Leaves the file at its first row. */
  static Grid find(TableFile file, TextFile text, RecordSorter sorter) throws IOException {
    HeaderSearch search = new HeaderSearch(file, Head.of(file, text));
    return file.layout().has(Layout.Option.HEADLESS)
        ? search.headless(text)
        : search.headed(text, sorter);
  }

  private Grid headless(TextFile text) {
    if (head.isHinted()) {
      head.dropUpTo(0, text);
    }
    Header none = new Header(0, List.of());
    boolean single = layout.width() == 1 && layout.separator() == null;
    return new Grid(
        single ? Head.NO_SEPARATOR : head.likeliestSeparator(),
        none,
        none.positions(file.path().toString(), file.columns()),
        layout.width(),
        layout.has(Layout.Option.TRIMMED),
        layout.has(Layout.Option.BROWSING));
  }

  private Grid headed(TextFile text, RecordSorter sorter) {
    // Mostly the first line is the header, and then no other can be likelier.
    List<Candidate> first = candidates(true);
    boolean found =
        first.stream()
            .anyMatch(row -> row.header.line() == text.line() && row.header.has(file.columns()));
    Candidate best =
        (found ? first : candidates(false))
            .stream()
                .min(Comparator.comparing(Candidate::header, Header.likeliestFirst(file.columns())))
                .orElseThrow(this::noHeader);
    refuseIfOdd(best);
    int[] positions = best.header.positions(file.path().toString(), file.columns());
    if (sorter.isNeeded()) {
      head.split(
          best.separator,
          cells -> {
            if (cells.line() <= best.header.line()) {
              sorter.isControl(cells.line(), cells);
            }
          });
    }
    head.dropUpTo(best.end, text);
    return new Grid(
        best.cells > 1 || head.isHinted() ? best.separator : Head.NO_SEPARATOR,
        best.header,
        positions,
        best.cells,
        layout.has(Layout.Option.TRIMMED) || (best.cells > 1 && 2 * best.padded >= best.cells),
        layout.has(Layout.Option.BROWSING) && best.quoted < best.cells);
  }

  private List<Candidate> candidates(boolean firstOnly) {
    List<Candidate> candidates = new ArrayList<>();
    Head lines = firstOnly ? head.start() : head;
    for (byte separator : head.separators()) {
      boolean[] found = {false};
      lines.split(
          separator,
          cells -> {
            if (!found[0]) {
              Header header = cells.asHeader();
              int known = header.names().size();
              int padded = (int) IntStream.range(0, known).filter(cells::isPadded).count();
              int quoted = (int) IntStream.range(0, known).filter(cells::isQuoted).count();
              candidates.add(
                  new Candidate(separator, header, cells.count(), cells.end(), padded, quoted));
              found[0] = firstOnly || header.has(file.columns());
            }
          });
    }
    return candidates;
  }

  private Refusal noHeader() {
    return new Refusal(
        head.isBlank()
            ? file.path() + " is empty; it needs at least a header row"
            : file.path() + " has no header row in its first " + Header.SEARCHED_LINES + " lines");
  }

  private void refuseIfOdd(Candidate best) {
    if (best.cells > Header.MOST_COLUMNS) {
      throw new Refusal(
          file.path()
              + ":"
              + best.header.line()
              + ": the header has more than 16,384 columns, which is the limit");
    }
    if (!best.header.has(file.columns())) {
      head.refuseZeroBytes(best.header);
    }
  }
}
