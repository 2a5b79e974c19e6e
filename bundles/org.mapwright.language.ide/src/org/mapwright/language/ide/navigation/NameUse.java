package org.mapwright.language.ide.navigation;

import org.mapwright.language.ide.text.Span;

/** A name in a text, which either declares something or refers to it. */
public record NameUse(Span span, Role role, boolean declares) {}
