/** Embedded DuckDB as the export database. */
package org.mapwright.connectors.duckdb;
