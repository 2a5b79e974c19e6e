/** What speaks for and against a pair of columns. */
package org.mapwright.matching.evidence;
