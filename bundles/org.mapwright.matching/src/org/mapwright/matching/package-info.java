/** Pairs columns, tables and codes, and says why. */
package org.mapwright.matching;
