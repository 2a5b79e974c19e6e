/**
 * What an editor asks about a project; start at {@link org.mapwright.language.ide.EditorServices}.
 */
package org.mapwright.language.ide;
