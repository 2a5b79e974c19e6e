package org.mapwright.matching.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.mapwright.matching.words.Glossary;
import org.mapwright.matching.words.Kinship;
import org.mapwright.matching.words.Phrase;
import org.mapwright.matching.words.Shortening;
import org.mapwright.matching.words.Word;

/** Compares the names of two columns, word by word. */
final class NameEvidence {
  /** Below the maximum threshold, which only the same words reach. */
  static final double LIKELY = 0.93;

  private static final double SAME_LETTERS = 0.99;
  private static final double SAME_WORDS = 0.97;
  private static final double INITIALS = 0.66;
  private static final double SHORTENED = 0.55;

  private static final double SOURCE_SHARE = 0.54;
  private static final double HEADS = 0.15;
  private static final double CONTRADICTED = 0.45;

  private final Glossary glossary;
  private final Side sources;
  private final Side targets;

  /** How much of one name the other has. */
  private static final class Cover {
    double share;
    double head;
    boolean hasSubstance;
    boolean isContradicted;
  }

  NameEvidence(Glossary glossary, Side sources, Side targets) {
    this.glossary = glossary;
    this.sources = sources;
    this.targets = targets;
    sources.weighAgainst(targets);
    targets.weighAgainst(sources);
  }

  /** The score of names that are the same but for their style; else 0. */
  static double identity(Column source, Column target, Remarks remarks) {
    if (source.name.letters().equals(target.name.letters())) {
      return source.field.name().equals(target.field.name())
          ? remarks.because("the same name", 1)
          : remarks.because("the same name but for case and separators", SAME_LETTERS);
    }
    return source.name.spelledOut().equals(target.name.spelledOut())
        ? remarks.because("the same words when spelled out", SAME_WORDS)
        : 0;
  }

  double likeness(Column source, Column target, Remarks remarks) {
    if (source.name.isInitialsOf(target.name) || target.name.isInitialsOf(source.name)) {
      return remarks.because("one name is the initials of the other", INITIALS);
    }
    double kept =
        Math.max(
            Shortening.kept(source.ownParts, target.ownParts),
            Shortening.kept(target.ownParts, source.ownParts));
    double shortened = kept == 0 ? 0 : SHORTENED + (LIKELY - SHORTENED) * kept * kept;
    if (shortened > 0 && shortened > byWords(source, target, Remarks.NONE)) {
      return remarks.because(
          kept == 1
              ? "the same name but for a prefix"
              : "one name is the other with letters left out",
          shortened);
    }
    return byWords(source, target, remarks);
  }

  private double byWords(Column source, Column target, Remarks remarks) {
    Cover ofSource = cover(source, target, true);
    if (ofSource.share == 0) {
      return 0;
    }
    Cover ofTarget = cover(target, source, false);
    remarks.add(() -> describe(source, target));
    // A destination may say more than its source does, and should not say less.
    double score = SOURCE_SHARE * ofSource.share + (1 - SOURCE_SHARE) * ofTarget.share;
    if (ofSource.hasSubstance || ofTarget.hasSubstance) {
      score *= 1 - HEADS + HEADS * (ofSource.head + ofTarget.head) / 2;
    } else {
      score *= withoutSubstance(source, target);
    }
    if (ofSource.isContradicted && ofTarget.isContradicted) {
      score *= CONTRADICTED;
    }
    return Math.min(LIKELY, score * source.sort.agreement(target.sort));
  }

  boolean areOpposed(Column source, Column target) {
    return cover(source, target, true).isContradicted
        && cover(target, source, false).isContradicted;
  }

  /** Names that share only a word such as "name" are a pair only if few others have it. */
  private double withoutSubstance(Column source, Column target) {
    int rivals = Integer.MAX_VALUE;
    for (Word word : source.words) {
      if (Arrays.asList(target.words).contains(word)) {
        rivals = Math.min(rivals, sources.count(word) * targets.count(word));
      }
    }
    return Math.max(0.75, 1.04 - 0.04 * rivals);
  }

  private Cover cover(Column of, Column by, boolean isSource) {
    Cover cover = new Cover();
    cover.head = of.head == null ? 1 : 0;
    for (int i = 0; i < of.words.length; i++) {
      Word word = of.words[i];
      double best = 0;
      boolean opposed = false;
      for (Word other : by.words) {
        Kinship kinship = isSource ? glossary.between(word, other) : glossary.between(other, word);
        best = Math.max(best, kinship.likeness());
        opposed |= kinship == Kinship.OPPOSITE;
      }
      cover.share += best * of.weights[i];
      cover.hasSubstance |= best > 0 && !word.isGeneral();
      cover.isContradicted |= opposed && best == 0;
      cover.head = word.equals(of.head) ? Math.ceil(best) : cover.head;
    }
    return cover;
  }

  private String describe(Column source, Column target) {
    List<String> shared = new ArrayList<>();
    List<String> related = new ArrayList<>();
    List<Word> others = new ArrayList<>(List.of(target.words));
    others.removeAll(List.of(source.words));
    for (Word word : source.words) {
      if (List.of(target.words).contains(word)) {
        shared.add(word.text());
      } else {
        others.stream()
            .filter(other -> glossary.between(word, other) != Kinship.NONE)
            .min(Comparator.comparing(other -> glossary.between(word, other)))
            .ifPresent(other -> related.add(glossary.between(word, other).describe(word, other)));
      }
    }
    if (!shared.isEmpty()) {
      related.add(0, "both have '" + String.join(" ", shared) + "'");
    }
    return String.join("; ", related);
  }

  /** Compares each description with the other column's name and description. */
  double descriptions(Column source, Column target) {
    return Math.max(
        overlap(source.description, target.description),
        Math.max(
            overlap(source.description, target.name), overlap(source.name, target.description)));
  }

  private double overlap(Phrase source, Phrase target) {
    double shared = 0;
    boolean substance = false;
    for (Word word : source.words()) {
      double best = 0;
      boolean opposed = false;
      for (Word other : target.words()) {
        Kinship kinship = glossary.between(word, other);
        best = Math.max(best, kinship.likeness());
        opposed |= kinship == Kinship.OPPOSITE;
      }
      shared += opposed && best == 0 ? -1 : best;
      substance |= best > 0 && !word.isGeneral();
    }
    return substance && shared > 0
        ? Math.min(1, shared / Math.sqrt((double) source.words().size() * target.words().size()))
        : 0;
  }
}
