/** Follows the Xtext grammar token by token, to learn what may come next and what must go. */
package org.mapwright.language.ide.syntax;
