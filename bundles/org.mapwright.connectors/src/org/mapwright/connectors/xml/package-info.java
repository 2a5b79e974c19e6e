/** Writes delivered rows as XML documents, and holds those to their schema. */
package org.mapwright.connectors.xml;
