/** Finds names, their declarations and their uses, and the structure of a file. */
package org.mapwright.language.ide.navigation;
