/** Writes what people read: HTML pages, Excel workbooks, and the files that hold them. */
package org.mapwright.connectors.report;
