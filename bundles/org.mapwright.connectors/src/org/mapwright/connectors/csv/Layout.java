package org.mapwright.connectors.csv;

import org.mapwright.connectors.header.Header;

/**
 * What the header tells about the rows below it.
 *
 * @param positions where each wanted column is, from 0
 * @param firstLine the line after the header
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and read for every cell.
record Layout(byte separator, Header header, int[] positions, int firstLine) {}
