/** The Portal, as browsers and schedulers use it. */
package org.mapwright.tests.portal;
