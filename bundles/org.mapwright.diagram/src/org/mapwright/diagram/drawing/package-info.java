/** Lays a diagram out with ELK, and draws it: as SVG, or with any other pen. */
package org.mapwright.diagram.drawing;
