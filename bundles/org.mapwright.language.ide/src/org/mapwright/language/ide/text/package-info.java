/** Places in texts, edits of them, and their tokens: all that needs no model. */
package org.mapwright.language.ide.text;
