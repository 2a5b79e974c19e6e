/** Files as streams of bytes or lines: packing, encodings and line ends. */
package org.mapwright.connectors.text;
