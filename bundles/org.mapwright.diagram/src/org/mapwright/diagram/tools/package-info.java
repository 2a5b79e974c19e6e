/** What each tool of a diagram does: an edit of the text, which leaves all else as it was. */
package org.mapwright.diagram.tools;
