/** Diagrams, their tools, and the Sirius viewpoint. */
package org.mapwright.tests.diagram;
