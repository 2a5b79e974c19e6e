/** The diagram page: a picture that follows the text, and the gestures that use its tools. */
package org.mapwright.workbench.diagram;
