/** The Director: runs the generated engines from the input files to a finished run folder. */
package org.mapwright.runtime.director;
