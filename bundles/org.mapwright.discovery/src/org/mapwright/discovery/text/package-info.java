/** Writes what was discovered as the text of a map, or as JSON. */
package org.mapwright.discovery.text;
