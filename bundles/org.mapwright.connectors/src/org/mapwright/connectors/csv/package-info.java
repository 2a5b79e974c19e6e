/** Reads delimited text: cuts it into pieces of whole records, which are parsed side by side. */
package org.mapwright.connectors.csv;
