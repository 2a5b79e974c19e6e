package org.mapwright.matching.evidence;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mapwright.matching.Conversion;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.matching.words.Glossary;
import org.mapwright.matching.words.Phrase;

/** Scores any column of one table against any of another, by their places. */
public final class Evidence {
  /** Weak evidence counts for more in narrower tables than this, and for less in wider ones. */
  private static final double USUAL_WIDTH = 30;

  private static final double CHANCE = 0.045;

  /** The most that names with opposite words get: less than the low threshold. */
  private static final double OPPOSED = 0.39;

  private final List<Column> sources;
  private final List<Column> targets;
  private final NameEvidence names;
  private final ValueEvidence values;
  private final Set<List<String>> accepted = new HashSet<>();
  private final double chance;

  /**
   * Prepares both tables.
   *
   * @param precedents the names of sources and destinations that were accepted as pairs elsewhere
   */
  public Evidence(Fields source, Fields target, Collection<Map.Entry<String, String>> precedents) {
    Glossary glossary =
        new Glossary(
            Stream.concat(source.all().stream(), target.all().stream()).map(Field::name).toList());
    for (Map.Entry<String, String> precedent : precedents) {
      Phrase from = glossary.phrase(precedent.getKey());
      Phrase to = glossary.phrase(precedent.getValue());
      accepted.add(List.of(from.letters(), to.letters()));
      glossary.learn(from, to);
    }
    Side from = new Side(source, glossary);
    Side to = new Side(target, glossary);
    sources = from.columns;
    targets = to.columns;
    names = new NameEvidence(glossary, from, to);
    values = new ValueEvidence(sources, targets);
    double columns = Math.max(USUAL_WIDTH / 3, Math.max(sources.size(), targets.size()));
    chance = CHANCE * Math.log(columns / USUAL_WIDTH);
  }

  /** From 0 to 1, leaving aside whether the types convert. */
  public double score(int source, int target) {
    return weigh(source, target, Remarks.NONE);
  }

  /** Whether a source's name says more than what kind of value it holds. */
  public boolean hasSubject(int source) {
    return sources.get(source).head != null;
  }

  /** Whether two destinations differ as a start and an end do, or 1 and 2. */
  public boolean areOpposed(int target, int other) {
    return names.areOpposed(targets.get(target), targets.get(other));
  }

  /** The reasons for that score. */
  public String reason(int source, int target) {
    Remarks remarks = new Remarks(true);
    weigh(source, target, remarks);
    remarks.add(
        () ->
            Conversion.describe(
                sources.get(source).field.type(), targets.get(target).field.type()));
    return remarks.text();
  }

  private double weigh(int s, int t, Remarks remarks) {
    Column source = sources.get(s);
    Column target = targets.get(t);
    double identity = NameEvidence.identity(source, target, remarks);
    if (identity > 0) {
      return identity;
    }
    if (!accepted.isEmpty()
        && accepted.contains(List.of(source.name.letters(), target.name.letters()))) {
      return remarks.because("the same pair is accepted elsewhere", NameEvidence.LIKELY);
    }
    double byName = names.likeness(source, target, remarks);
    double described = 0.9 * names.descriptions(source, target);
    if (described > byName) {
      remarks.add(() -> "the description fits");
    }
    double byWords = Math.max(byName, described);
    double either = 1 - (1 - byWords) * (1 - values.support(s, t, remarks));
    double score = either * values.doubt(s, t, remarks);
    if (score > OPPOSED && names.areOpposed(source, target)) {
      // A start and an end may well have the same values.
      return OPPOSED;
    }
    // The more columns there are, the more of them are somewhat alike by chance.
    return Math.min(NameEvidence.LIKELY, score * (1 - chance * Math.min(1, 4 * (1 - score))));
  }
}
