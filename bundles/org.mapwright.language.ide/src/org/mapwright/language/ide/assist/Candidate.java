package org.mapwright.language.ide.assist;

import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;

/** A proposal, before it is ranked among the others. */
record Candidate(
    Candidate.Rank rank,
    String label,
    Role role,
    String detail,
    String documentation,
    String snippet) {
  /** The best first. */
  enum Rank {
    /** A field or flag that is still open, or a value named like the field that it would fill. */
    WANTED,
    FITTING_VALUE,
    FITTING_RULE,
    NAME,
    TEMPLATE,
    KEYWORD,
    FUNCTION,
    /** Of another type, or already dealt with. */
    UNLIKELY
  }

  Proposal replacing(Span word) {
    return new Proposal(label, role, detail, documentation, word, Snippet.of(snippet));
  }
}
