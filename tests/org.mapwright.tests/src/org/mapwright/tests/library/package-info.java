/** Tests of the function library, and of its agreement with its declarations and with DuckDB. */
package org.mapwright.tests.library;
