/** Finds the header among a file's first rows, and the wanted columns in it. */
package org.mapwright.connectors.header;
