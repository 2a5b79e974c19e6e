package org.mapwright.diagram;

import org.mapwright.language.ide.text.Span;

/**
 * An element of a map as a diagram shows it.
 *
 * @param id as {@link Elements} gives it
 * @param detail a field's type, a rule's expression, or a few words about a box
 * @param note its findings and its documentation, for a tooltip
 * @param span all of its text
 * @param nameSpan where to put the caret
 */
public record Item(
    String id,
    Sort sort,
    String name,
    String detail,
    Mark mark,
    String note,
    Span span,
    Span nameSpan) {}
