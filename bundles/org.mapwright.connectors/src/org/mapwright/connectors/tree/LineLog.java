package org.mapwright.connectors.tree;

import java.util.function.IntUnaryOperator;
import org.mapwright.runtime.store.Bytes;

/** The line of each row, where several rows may share one. It takes about a byte for each. */
final class LineLog implements IntUnaryOperator {
  private static final int PAGE = 256;
  private static final int FAR = 255;

  private final Bytes steps = new Bytes(PAGE);

  /** For each page of rows, the line before it and its place among the steps. */
  private final Bytes pages = new Bytes(PAGE);

  private int rows;
  private int last;

  void add(int line) {
    if (rows % PAGE == 0) {
      pages.putInt(last).putInt(steps.size());
    }
    int step = line - last;
    steps.putByte(step >= 0 && step < FAR ? step : FAR);
    if (step < 0 || step >= FAR) {
      steps.putInt(step);
    }
    last = line;
    rows++;
  }

  int rows() {
    return rows;
  }

  @Override
  public int applyAsInt(int row) {
    int page = (row - 1) / PAGE;
    int line = Bytes.intAt(pages.array(), page * 2 * Integer.BYTES);
    int at = Bytes.intAt(pages.array(), (page * 2 + 1) * Integer.BYTES);
    for (int i = page * PAGE; i < row; i++) {
      int step = steps.array()[at++] & 0xFF;
      line += step == FAR ? Bytes.intAt(steps.array(), at) : step;
      at += step == FAR ? Integer.BYTES : 0;
    }
    return line;
  }
}
