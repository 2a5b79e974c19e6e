package org.mapwright.connectors.excel;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.header.Header;

/** Reads the rows of a sheet one after the other, and passes over blank ones. */
final class Rows {
  private static final int LONGEST_ROW = 64 << 20;

  /** About what a cell takes in memory besides its text. */
  private static final int CELL_SIZE = 32;

  private final Workbook workbook;
  private final Part part;
  private final Range range;
  private final Deque<Row> putBack = new ArrayDeque<>();
  private int number;
  private long size;

  Rows(Workbook workbook, Part part, Range range) {
    this.range = range;
    this.workbook = workbook;
    this.part = part;
  }

  /** Makes this the next row once more. */
  void putBack(Row row) {
    putBack.push(row);
  }

  /** Of the last row that was read. */
  int number() {
    return number;
  }

  @Nullable Row next() throws IOException {
    Row again = putBack.poll();
    if (again != null) {
      return again;
    }
    while (number < range.bottom() && part.nextInside(0, "row")) {
      int previous = number;
      number = integer(part.attribute('r'), previous + 1);
      if (number <= previous) {
        throw Workbook.damaged("row " + number + " follows row " + previous);
      }
      Row row = new Row(number, cells());
      if (number >= range.top() && number <= range.bottom() && !row.isBlank()) {
        return row;
      }
    }
    return null;
  }

  /** Of all rows so far, in about bytes. */
  long size() {
    return size;
  }

  double progress() {
    return part.progress();
  }

  private List<Cell> cells() throws IOException {
    List<Cell> cells = new ArrayList<>();
    long start = size;
    int column = -1;
    for (int outer = part.depth(); part.nextInside(outer, "c"); ) {
      column = column(part.attribute('r'), column);
      Cell cell = cell(column);
      if (!cell.stored().isEmpty() && column >= range.left() && column <= range.right()) {
        cells.add(cell);
        size += CELL_SIZE + cell.stored().length();
      }
      if (size - start > LONGEST_ROW) {
        throw new IOException("row " + number + " is longer than 64 MB, which is the limit");
      }
    }
    return cells;
  }

  /** From 1, for an address such as B7. */
  static int columnNumber(String address) {
    int letters = 0;
    for (int i = 0; i < Math.min(4, address.length()) && address.charAt(i) >= 'A'; i++) {
      letters = letters * 26 + Character.toUpperCase(address.charAt(i)) - 'A' + 1;
    }
    return letters;
  }

  private int column(String address, int previous) throws IOException {
    int column = address.isEmpty() ? previous + 1 : columnNumber(address) - 1;
    if (column <= previous || column >= Header.MOST_COLUMNS) {
      throw Workbook.damaged("row " + number + " has a cell out of place");
    }
    return column;
  }

  private Cell cell(int column) throws IOException {
    String type = part.attribute('t');
    NumberStyle style = workbook.style(integer(part.attribute('s'), 0));
    String stored = null;
    String formula = null;
    for (int outer = part.depth(); part.nextInside(outer); ) {
      switch (part.name()) {
        case "v" -> stored = part.text();
        case "is" -> stored = part.richText();
        case "f" -> formula = part.text();
        default -> {}
      }
    }
    // Only a formula that gives text can give nothing.
    if (formula != null && (stored == null || (stored.isEmpty() && !type.equals("str")))) {
      return new Cell(column, Cell.Type.UNCALCULATED, "=" + formula, style);
    }
    return typed(column, type, Objects.requireNonNullElse(stored, ""), style);
  }

  private Cell typed(int column, String type, String stored, NumberStyle style) throws IOException {
    boolean shared = type.equals("s") && !stored.isEmpty();
    Cell.Type known =
        switch (type) {
          case "", "n" -> Cell.Type.NUMBER;
          case "b" -> Cell.Type.BOOLEAN;
          case "d" -> Cell.Type.ISO_DATE;
          case "e" -> Cell.Type.ERROR;
          default -> Cell.Type.TEXT;
        };
    return new Cell(
        column, known, shared ? workbook.strings().get(integer(stored, -1)) : stored, style);
  }

  private int integer(String text, int otherwise) throws IOException {
    try {
      return text.isEmpty() ? otherwise : Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      IOException damaged = Workbook.damaged("near row " + number + ", an index is no number");
      damaged.initCause(e);
      throw damaged;
    }
  }
}
