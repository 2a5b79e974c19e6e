/** Files whose fields have fixed widths, from mainframes and elsewhere. */
package org.mapwright.connectors.fixed;
