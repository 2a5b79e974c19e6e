/** Tests of how text is read as a value, and of what fits a field. */
package org.mapwright.tests.value;
