/** Works out the smallest text edits that make a change to a map. */
package org.mapwright.language.ide.edit;
