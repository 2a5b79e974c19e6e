package org.mapwright.language.ide.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state of the grammar: it reads a token, calls a rule, forks, or with nothing next returns. */
final class Step {
  static final int FAR = 1_000_000;

  final @Nullable Terminal terminal;
  final @Nullable Step callee;
  final List<Step> next = new ArrayList<>();

  /** The fewest tokens from here to the end of the rule. */
  int distance = FAR;

  Step(@Nullable Terminal terminal, @Nullable Step callee) {
    this.terminal = terminal;
    this.callee = callee;
  }

  /** Says whether a shorter way was found. */
  boolean shorten() {
    int own = callee != null ? callee.distance : 0;
    int rest = next.stream().mapToInt(step -> step.distance).min().orElse(0);
    int found = Math.min(distance, (terminal != null ? 1 : own) + rest);
    boolean shorter = found < distance;
    distance = found;
    return shorter;
  }
}
