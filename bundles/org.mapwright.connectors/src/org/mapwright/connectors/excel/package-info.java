/** Reads a sheet of an Excel workbook (.xlsx) as a stream of rows. */
package org.mapwright.connectors.excel;
