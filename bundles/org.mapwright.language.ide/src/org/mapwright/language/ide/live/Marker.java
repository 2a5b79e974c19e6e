package org.mapwright.language.ide.live;

import org.mapwright.language.Finding;
import org.mapwright.language.ide.text.Span;

/** A finding, with the place to underline. */
public record Marker(Finding finding, Span span) {}
