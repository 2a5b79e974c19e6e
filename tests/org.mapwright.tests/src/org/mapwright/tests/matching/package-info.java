/** The matcher, on plain records. */
package org.mapwright.tests.matching;
