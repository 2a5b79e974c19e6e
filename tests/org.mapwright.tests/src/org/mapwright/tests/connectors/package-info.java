/** Tests how files are read as tables. */
package org.mapwright.tests.connectors;
