/** Chooses the roots of a trial run, and all that they depend on. */
package org.mapwright.runtime.trial;
