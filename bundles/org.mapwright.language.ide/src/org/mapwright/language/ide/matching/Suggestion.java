package org.mapwright.language.ide.matching;

/**
 * A source for a field that is still open.
 *
 * @param source the name of the column or value
 * @param expression what would be assigned
 * @param score from 0.00 to 1.00
 */
public record Suggestion(
    String field, String source, String expression, String score, String reason) {}
