/** Reads the tables out of SQL scripts, and passes over all else in them. */
package org.mapwright.discovery.ddl;
