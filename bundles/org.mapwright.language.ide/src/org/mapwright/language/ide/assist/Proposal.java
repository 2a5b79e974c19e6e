package org.mapwright.language.ide.assist;

import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;

/**
 * Something to type.
 *
 * @param detail its type or signature
 * @param replaces the word at the caret, which is empty between words
 */
public record Proposal(
    String label, Role role, String detail, String documentation, Span replaces, Snippet snippet) {}
