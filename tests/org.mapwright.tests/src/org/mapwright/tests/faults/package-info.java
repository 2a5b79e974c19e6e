/** A disk that fails on demand. */
package org.mapwright.tests.faults;
