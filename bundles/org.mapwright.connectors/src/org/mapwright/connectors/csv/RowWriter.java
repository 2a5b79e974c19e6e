package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mapwright.connectors.control.RecordSorter;
import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.wording.Figures;

/** Adds records to a block: the wanted cells if the record fits the header, or else the cause. */
final class RowWriter implements Chunk.Sink {
  /** The lines that a report draws around its rows. */
  private static final Pattern RULE = Pattern.compile("[ |+]*(?:--|==)[-=+| ]*");

  private final Grid grid;
  private final Header header;
  private final int[] positions;
  private final int fewest;
  private final int most;
  private final byte[] initials;
  private final RecordSorter sorter;
  private final boolean plain;
  private final boolean gaps;

  /** Whether the wanted columns are the file's first, in its order. */
  private final boolean inOrder;

  private final RowBlock block;

  RowWriter(Grid grid, RecordSorter sorter, RowBlock block) {
    this.grid = grid;
    this.sorter = sorter;
    this.block = block;
    header = grid.header();
    positions = grid.positions();
    inOrder = IntStream.range(0, positions.length).allMatch(i -> positions[i] == i);
    most = grid.width();
    int needed = IntStream.of(positions).max().orElse(0) + 1;
    fewest = Math.max(needed, header.names().isEmpty() ? most : header.width());
    plain = !grid.trimmed() && !sorter.isNeeded();
    gaps = IntStream.of(positions).anyMatch(position -> position == Header.ABSENT);
    initials = new byte[header.width()];
    for (int i = 0; i < initials.length; i++) {
      String name = header.names().get(i);
      initials[i] = name.isEmpty() ? 0 : name.getBytes(UTF_8)[0];
    }
  }

  @Override
  public void accept(Cells cells) {
    if (!plain && !isRow(cells)) {
      return;
    }
    if (cells.count() < fewest || (cells.count() > most && cells.filled() > most)) {
      block.unreadable(cells.line(), mismatch(cells), cells.original(), wanted(cells.texts()));
    } else if (repeatsHeader(cells)) {
      block.unreadable(cells.line(), Header.REPEATED, cells.original());
    } else {
      block.beginRow(cells.line());
      if (grid.trimmed() || gaps) {
        addOneByOne(cells);
      } else if (!inOrder || !cells.copyAll(positions.length, block)) {
        for (int position : positions) {
          cells.copy(position, block, grid.keepsEmpty());
        }
      }
      block.endRow();
    }
  }

  private boolean isRow(Cells cells) {
    boolean rule = grid.trimmed() && RULE.matcher(cells.original()).matches();
    return !rule && (!sorter.isNeeded() || sorter.isRow(cells.line(), cells, block));
  }

  private void addOneByOne(Cells cells) {
    for (int position : positions) {
      if (position == Header.ABSENT) {
        block.absent();
      } else if (grid.trimmed()) {
        String text = cells.trimmed(position);
        block.cell(text.isEmpty() ? null : text);
      } else {
        cells.copy(position, block, grid.keepsEmpty());
      }
    }
  }

  /** What can still be read of a bad row, counting its cells from the left. */
  private List<String> wanted(List<String> texts) {
    return IntStream.of(positions)
        .mapToObj(position -> position >= 0 && position < texts.size() ? texts.get(position) : "")
        .map(text -> grid.trimmed() ? text.strip() : text)
        .toList();
  }

  private String mismatch(Cells cells) {
    int found = cells.count() < fewest ? cells.count() : cells.filled();
    String counts =
        "the row has "
            + Figures.count(found, "cell")
            + (header.names().isEmpty() ? " and the table has " : " and the header has ");
    return found < fewest
        ? counts + fewest
        : counts + most + "; a cell that holds the separator needs quotes";
  }

  private boolean repeatsHeader(Cells cells) {
    int named = initials.length;
    if (named < 2 || cells.count() < named) {
      return false;
    }
    for (int i = 0; i < named; i++) {
      if (initials[i] > 0 && !cells.mayStartWith(i, initials[i])) {
        return false;
      }
    }
    String last = header.names().get(named - 1);
    return cells.filled() == named
        && cells.text(named - 1).strip().equalsIgnoreCase(last)
        && header.isRepeatedBy(cells.texts());
  }

  @Override
  public void broken(int line, String cause, String original) {
    sorter.countBroken();
    String separator = Pattern.quote(Character.toString((char) grid.separator()));
    List<String> cells = List.of(original.replace("\"", "").split(separator, most + 1));
    block.unreadable(line, cause, original, wanted(cells));
  }
}
