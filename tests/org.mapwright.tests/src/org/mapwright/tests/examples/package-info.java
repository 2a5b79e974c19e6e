/** Holds the examples and the manual to what they say, through the command line. */
package org.mapwright.tests.examples;
