/** Derives tables from an XML schema: one for the root, and one for each element that repeats. */
package org.mapwright.discovery.xsd;
