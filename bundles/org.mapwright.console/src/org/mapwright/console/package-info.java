/** Running a job from a terminal. The command line and generated Maven projects both use it. */
package org.mapwright.console;
