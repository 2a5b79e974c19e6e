/** XML and JSON, whose repeating elements are read as related tables. */
package org.mapwright.connectors.tree;
