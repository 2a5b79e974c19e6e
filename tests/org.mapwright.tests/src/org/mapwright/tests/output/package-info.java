/** What a run writes: its folder, each file format, XML, and elements that are found again. */
package org.mapwright.tests.output;
