/** Parquet files, read by DuckDB. */
package org.mapwright.connectors.parquet;
