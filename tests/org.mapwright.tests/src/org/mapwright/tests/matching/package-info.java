/** The matcher, and the commands that use it: match, rescan and copies. */
package org.mapwright.tests.matching;
