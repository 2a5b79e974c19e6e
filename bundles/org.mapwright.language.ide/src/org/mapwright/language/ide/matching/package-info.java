/** Suggests sources for the fields that are still open, and writes pairs as map text. */
package org.mapwright.language.ide.matching;
