/** Tests of the model checks and the formatter. */
package org.mapwright.tests.language;
