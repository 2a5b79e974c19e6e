package org.mapwright.connectors.header;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.mapwright.matching.Alignment;
import org.mapwright.matching.Conversion;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Matches;
import org.mapwright.matching.Pair;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.DataType;

/** Finds a table's declared columns among its real ones, as far as that is safe, and says how. */
public final class Healer {
  /** With more undeclared columns than this, none is a likelier stand-in than another. */
  private static final int MOST_GUESSED = 3;

  private static final int MOST_LISTED = 12;

  private final Healing healing;
  private final MatchRules rules;
  private final List<String> real;

  private final Alignment alignment;
  private final List<String> notes = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();

  /**
   * @param types of the real columns; empty if the table declares none
   */
  Healer(Healing healing, List<String> real, List<DataType> types, List<String> declared) {
    this.healing = healing;
    this.real = real;

    rules = healing.rules().forRun();
    alignment =
        Alignment.of(
            Fields.named(healing.table(), real), Fields.named(healing.table(), declared), rules);
    notes.addAll(alignment.setAside());
    alignment.renamed().forEach(pair -> notes.add(renaming(pair, healing)));
    judgeGone();
    judgeAdded();
    for (int i = 0; i < declared.size() && !types.isEmpty(); i++) {
      if (position(i) >= 0) {
        judgeType(declared.get(i), types.get(position(i)));
      }
    }
    if (alignment.isReordered()) {
      notes.add("the columns are in another order");
    }
  }

  /** What the run says of a column that it found under another name. */
  public static String renaming(Pair pair, Healing healing) {
    return "%s is %s %s (%s: %s)"
        .formatted(
            pair.target().name(),
            healing.isDestination() ? "written to" : "read from",
            pair.source().name(),
            pair.figure(),
            pair.reason());
  }

  /** Of the declared column with this index; {@link Header#ABSENT} if it is gone. */
  int position(int column) {
    return alignment.partners().get(column);
  }

  /** What keeps the table from being used; each completes a sentence about it. */
  List<String> obstacles() {
    return obstacles;
  }

  void report() {
    notes.forEach(healing::note);
  }

  private void judgeGone() {
    List<Matches.Gap> fatal = new ArrayList<>();
    // With none of its columns, it is another table.
    boolean recognised = alignment.gone().size() < alignment.partners().size();
    for (Matches.Gap gap : alignment.gone()) {
      DataType type = healing.types().get(gap.target().name());
      // A destination that lacks a column would lose its values.
      if (recognised
          && !healing.isDestination()
          && rules.allows(Tolerance.MISSING_SOURCE_COLUMNS)
          && type != null
          && type.isOptional()) {
        notes.add(gap.describe() + " is gone, and is read as empty");
      } else {
        fatal.add(gap);
      }
    }
    if (!fatal.isEmpty()) {
      obstacles.add(
          (fatal.size() > 1 ? "lacks the columns " : "lacks the column ")
              + fatal.stream().map(this::withCandidates).collect(Collectors.joining(", ")));
      obstacles.addAll(alignment.setAside());
    }
  }

  private String withCandidates(Matches.Gap gap) {
    List<String> candidates =
        gap.candidates().isEmpty() && added().size() <= MOST_GUESSED
            ? added()
            : gap.candidates().stream().map(pair -> pair.source().name()).toList();
    return gap.target().name()
        + (candidates.isEmpty() ? "" : " (did you mean " + listed(candidates, " or ") + "?)");
  }

  /** How to go on; empty if nothing could stand in for what is gone. */
  String advice() {
    return alignment.gone().isEmpty() || added().isEmpty()
        ? ""
        : "; if it has a new name, add `matching { pin %s.NEW_NAME -> %s }` to the map"
            .formatted(healing.table(), alignment.gone().get(0).target().name());
  }

  private List<String> added() {
    return alignment.added().stream().map(real::get).toList();
  }

  private void judgeAdded() {
    if (added().isEmpty()) {
      return;
    }
    String names = listed(added(), ", ");
    Tolerance needed =
        healing.isDestination()
            ? Tolerance.MISSING_SOURCE_COLUMNS
            : Tolerance.MISSING_DESTINATION_COLUMNS;
    if (isRefused(needed)) {
      obstacles.add("has " + names + " undeclared, and the map refuses " + needed.word());
    } else {
      notes.add(
          (healing.isDestination()
                  ? "not declared, and not filled: "
                  : "not declared, and not read: ")
              + names);
    }
  }

  private boolean isRefused(Tolerance tolerance) {
    return !healing.rules().switches().getOrDefault(tolerance, true);
  }

  /**
   * Each value is converted and checked on its own, so a risk stops the run only if the map says
   * so.
   */
  private void judgeType(String column, DataType realType) {
    DataType own = healing.types().get(column);
    DataType from = healing.isDestination() ? own : realType;
    DataType to = healing.isDestination() ? realType : own;
    Conversion conversion = Conversion.between(from, to);
    if (!conversion.isAllowedBy(healing.rules().forReview())) {
      obstacles.add("has another type for " + column + ": " + Conversion.describe(from, to));
    } else if (own != null && own.kind() != realType.kind()) {
      notes.add(column + ": " + Conversion.describe(from, to));
    }
  }

  private static String listed(List<String> names, String separator) {
    int more = names.size() - MOST_LISTED;
    return names.stream()
            .limit(MOST_LISTED)
            .map(Header::shortened)
            .collect(Collectors.joining(separator))
        + (more > 0 ? separator + more + " more" : "");
  }
}
