package org.mapwright.connectors.csv;

import org.mapwright.connectors.header.Header;

/**
 * What the top of a file tells about the rows below it.
 *
 * @param header without names if the file has none
 * @param positions where each wanted column is, from 0
 * @param width the cells that a row may fill
 * @param trimmed whether blanks around cells are only layout
 * @param keepsEmpty whether a quoted empty cell is an empty text
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and read for every cell.
record Grid(
    byte separator,
    Header header,
    int[] positions,
    int width,
    boolean trimmed,
    boolean keepsEmpty) {}
