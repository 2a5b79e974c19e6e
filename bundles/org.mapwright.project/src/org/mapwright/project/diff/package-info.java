/** Compares two runs or output folders by the keys of their rows. */
package org.mapwright.project.diff;
