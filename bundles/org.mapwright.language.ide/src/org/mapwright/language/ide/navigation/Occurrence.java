package org.mapwright.language.ide.navigation;

import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Named;

/** A name in a text, with the element that it stands for. */
public record Occurrence(Span span, Named target, Occurrence.Form form) {
  /** How a name occurs. */
  public enum Form {
    DECLARATION,
    REFERENCE,
    /** Between braces in an event's message, where a name needs no backticks. */
    PLACEHOLDER
  }

  public NameUse use() {
    return new NameUse(span, Role.of(target), form == Form.DECLARATION);
  }
}
