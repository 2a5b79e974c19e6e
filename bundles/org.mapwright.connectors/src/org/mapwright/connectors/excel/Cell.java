package org.mapwright.connectors.excel;

/**
 * A cell that is not empty, as the workbook stores it.
 *
 * @param column from 0
 */
record Cell(int column, Type type, String stored, NumberStyle style) {
  enum Type {
    TEXT,
    NUMBER,
    BOOLEAN,
    ISO_DATE,
    ERROR,
    /** A formula that no spreadsheet program has calculated yet. */
    UNCALCULATED
  }
}
