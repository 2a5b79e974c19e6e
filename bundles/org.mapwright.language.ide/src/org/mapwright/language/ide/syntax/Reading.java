package org.mapwright.language.ide.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.text.Token;

/** All the ways in which the grammar can read the tokens so far. Immutable. */
public final class Reading {
  /** Bounds the work on absurd input, which then counts as unreadable. */
  private static final int DEEPEST = 600;

  private static final int MOST_WAYS = 400;

  /** A step, and the one to go on with when its rule ends. */
  private record Way(Step step, @Nullable Way caller, int depth) {
    Way to(Step next) {
      return new Way(next, caller, depth);
    }

    @Override
    public int hashCode() {
      return step.hashCode() + depth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Way way
          && step == way.step
          && depth == way.depth
          && Objects.equals(caller, way.caller);
    }
  }

  private final List<Way> ways = new ArrayList<>();
  private boolean complete;

  private Reading(List<Way> from) {
    Set<Way> seen = new HashSet<>();
    from.forEach(way -> spread(way, seen));
  }

  public static Reading ofFile() {
    return of("MapFile");
  }

  /** Before the first token of one of the grammar's rules. */
  public static Reading of(String rule) {
    return new Reading(List.of(new Way(Automaton.LANGUAGE.start(rule), null, 0)));
  }

  /** Whether the token can be a name. */
  public static boolean isName(Token token) {
    return Automaton.LANGUAGE.isName(token);
  }

  private void spread(Way way, Set<Way> seen) {
    Step step = way.step();
    if (way.depth() > DEEPEST || ways.size() > MOST_WAYS || !seen.add(way)) {
      return;
    }
    if (step.terminal != null) {
      ways.add(way);
    } else if (step.callee != null) {
      spread(new Way(step.callee, way.to(step.next.get(0)), way.depth() + 1), seen);
    } else if (!step.next.isEmpty()) {
      step.next.forEach(next -> spread(way.to(next), seen));
    } else if (way.caller() != null) {
      spread(way.caller(), seen);
    } else {
      complete = true;
    }
  }

  public Reading after(Token token) {
    return after(terminal -> terminal.fits().test(token));
  }

  public Reading after(List<Token> tokens) {
    Reading reading = this;
    for (int i = 0; i < tokens.size() && !reading.isStuck(); i++) {
      reading = reading.after(tokens.get(i));
    }
    return reading;
  }

  /** After a token that is taken as one of the chosen terminals. */
  public Reading after(Predicate<Terminal> chosen) {
    List<Way> next = new ArrayList<>();
    for (Way way : ways) {
      if (chosen.test(requireNonNull(way.step().terminal))) {
        next.add(way.to(way.step().next.get(0)));
      }
    }
    return new Reading(next);
  }

  public boolean isStuck() {
    return ways.isEmpty() && !complete;
  }

  /** Whether the text may end here. */
  public boolean isComplete() {
    return complete;
  }

  public List<Terminal> expected() {
    return ways.stream().map(way -> requireNonNull(way.step().terminal)).distinct().toList();
  }

  /** The fewest tokens that make the text complete. */
  public List<String> ending() {
    List<String> ending = new ArrayList<>();
    Reading reading = this;
    while (!reading.complete && !reading.ways.isEmpty() && ending.size() < DEEPEST) {
      Way best = Collections.min(reading.ways, Comparator.comparingInt(Reading::distance));
      ending.add(requireNonNull(best.step().terminal).example());
      reading = new Reading(List.of(best.to(best.step().next.get(0))));
    }
    return ending;
  }

  private static int distance(Way way) {
    return way.step().distance + (way.caller() == null ? 0 : distance(way.caller()));
  }
}
