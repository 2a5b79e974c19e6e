package org.mapwright.language.ide.navigation;

import java.util.List;
import org.mapwright.language.ide.text.Span;

/**
 * An entry of an outline or of a search.
 *
 * @param detail its type or signature; in a search, what holds it
 * @param span all of it
 * @param selection the part to select, within the span
 */
public record Symbol(
    String name, Role role, String detail, Span span, Span selection, List<Symbol> children) {}
