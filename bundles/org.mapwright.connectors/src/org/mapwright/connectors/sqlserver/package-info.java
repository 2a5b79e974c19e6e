/** SQL Server as the export database. */
package org.mapwright.connectors.sqlserver;
