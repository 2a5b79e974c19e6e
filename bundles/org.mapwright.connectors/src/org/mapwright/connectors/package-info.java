/** Chooses the reader, the export database and the destination that a run asks for. */
package org.mapwright.connectors;
