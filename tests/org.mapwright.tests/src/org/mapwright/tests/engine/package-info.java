/** Runs whole projects through the generator, the compiler and the Director. */
package org.mapwright.tests.engine;
