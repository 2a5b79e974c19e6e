/** Import, preview and profile, through the command line. */
package org.mapwright.tests.discovery;
