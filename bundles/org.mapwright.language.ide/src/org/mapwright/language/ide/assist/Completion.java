package org.mapwright.language.ide.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.syntax.Terminal;
import org.mapwright.language.ide.text.Likeness;
import org.mapwright.language.ide.text.Tokenizer;

/** Proposes what can be typed at a caret. */
public final class Completion {
  private Completion() {}

  public static List<Proposal> at(LiveModel model, String file, int offset) {
    return Caret.at(model, file, offset)
        .filter(caret -> !caret.isInLiteral())
        .flatMap(
            caret -> Probe.at(model, caret).map(probe -> ranked(candidates(probe, caret), caret)))
        .orElse(List.of());
  }

  private static List<Candidate> candidates(Probe probe, Caret caret) {
    List<Candidate> candidates =
        new ArrayList<>(probe.ask(link -> new NameCandidates(link, caret).all()));
    boolean inSource =
        Tokenizer.code(caret.slice().source()).stream()
            .limit(1)
            .anyMatch(first -> first.is("source"));
    for (Terminal terminal : probe.expected()) {
      if (terminal.isWord() && Templates.belongs(terminal, inSource)) {
        String word = terminal.example();
        candidates.add(new Candidate(Candidate.Rank.KEYWORD, word, Role.KEYWORD, "", "", word));
        candidates.addAll(Templates.startingWith(terminal));
      }
    }
    return candidates;
  }

  private static List<Proposal> ranked(List<Candidate> candidates, Caret caret) {
    String typed = caret.typed();
    Set<List<Object>> seen = new HashSet<>();
    return candidates.stream()
        .filter(candidate -> seen.add(List.of(candidate.label(), candidate.role())))
        .filter(candidate -> Likeness.of(candidate.label(), typed) != Likeness.NONE)
        .sorted(
            Comparator.<Candidate, Likeness>comparing(it -> Likeness.of(it.label(), typed))
                .thenComparing(Candidate::rank))
        .map(candidate -> candidate.replacing(caret.word()))
        .toList();
  }
}
