/** The text editor for maps: Eclipse's text framework over the editor services. */
package org.mapwright.workbench.editor;
