package org.mapwright.connectors.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.mapwright.connectors.header.Header;
import org.mapwright.runtime.source.RowBlock;

/** Adds records to a block: the wanted cells if the record fits the header, or else the cause. */
final class RowWriter implements Chunk.Sink {
  private final Header header;
  private final int[] positions;
  private final int fewest;
  private final int most;
  private final byte[] initials;
  private final RowBlock block;

  RowWriter(Layout layout, RowBlock block) {
    this.block = block;
    header = layout.header();
    positions = layout.positions();
    fewest = header.width();
    most = header.names().size();
    initials = new byte[fewest];
    for (int i = 0; i < fewest; i++) {
      String name = header.names().get(i);
      initials[i] = name.isEmpty() ? 0 : name.getBytes(UTF_8)[0];
    }
  }

  @Override
  public void accept(Cells cells) {
    if (cells.count() < fewest || cells.filled() > most) {
      broken(cells.line(), mismatch(cells), cells.original());
    } else if (repeatsHeader(cells)) {
      broken(cells.line(), Header.REPEATED, cells.original());
    } else {
      block.beginRow(cells.line());
      for (int position : positions) {
        cells.copy(position, block);
      }
      block.endRow();
    }
  }

  private String mismatch(Cells cells) {
    int found = cells.count() < fewest ? cells.count() : cells.filled();
    String counts =
        "the row has " + found + (found == 1 ? " cell" : " cells") + " and the header has ";
    return found < fewest
        ? counts + fewest
        : counts + most + "; a cell that holds the separator needs quotes";
  }

  private boolean repeatsHeader(Cells cells) {
    if (fewest < 2 || cells.filled() != fewest) {
      return false;
    }
    for (int i = 0; i < fewest; i++) {
      if (initials[i] > 0 && !cells.mayStartWith(i, initials[i])) {
        return false;
      }
    }
    String last = header.names().get(fewest - 1);
    return cells.text(fewest - 1).strip().equalsIgnoreCase(last)
        && header.isRepeatedBy(cells.texts());
  }

  @Override
  public void broken(int line, String cause, String original) {
    block.unreadable(line, cause, original);
  }
}
