/** Runs the maps' own tests through the generated engines. */
package org.mapwright.runtime.testing;
