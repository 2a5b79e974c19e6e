/** Databases as source and target, through JDBC. */
package org.mapwright.connectors.jdbc;
