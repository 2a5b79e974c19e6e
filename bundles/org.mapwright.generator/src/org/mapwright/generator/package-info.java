/** Turns a checked model into engines: typed Java and SQL in the map's own names. */
package org.mapwright.generator;
