package org.mapwright.matching.evidence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mapwright.matching.Fields;
import org.mapwright.matching.words.Glossary;
import org.mapwright.matching.words.Word;

/** The columns of the source or of the destination, and how common each word is among them. */
final class Side {
  // What is left of a word's weight if it is general, a unit, or in a table's name.
  private static final double GENERAL = 0.75;
  private static final double UNIT = 0.2;
  private static final double OF_THE_TABLE = 0.4;

  /** What a word loses of its weight if all columns have it. */
  private static final double COMMON = 0.7;

  final List<Column> columns;
  private final Map<Word, Integer> counts = new HashMap<>();
  private final List<Word> tableName;

  Side(Fields table, Glossary glossary) {
    columns = table.all().stream().map(field -> new Column(field, glossary)).toList();
    columns.forEach(it -> Stream.of(it.words).forEach(word -> counts.merge(word, 1, Integer::sum)));
    tableName = glossary.phrase(table.table()).words();
    while (havePrefix()) {
      columns.forEach(it -> it.ownParts = it.ownParts.subList(1, it.ownParts.size()));
    }
  }

  private boolean havePrefix() {
    return columns.size() > 2
        && columns.stream().allMatch(it -> it.ownParts.size() > 1)
        && columns.stream().map(it -> it.ownParts.get(0)).distinct().count() == 1;
  }

  /** The number of columns that have the word. */
  int count(Word word) {
    return counts.getOrDefault(word, 0);
  }

  /** From 0 for a word of one column, to nearly 1 for a word of all. */
  private double commonness(Word word) {
    return Math.log(Math.max(1, count(word))) / Math.log(columns.size() + 2.0);
  }

  /** Tells each column how much each of its words says about it. */
  void weighAgainst(Side other) {
    Map<Word, Double> weights = new HashMap<>();
    for (Word word : counts.keySet()) {
      boolean ofTable =
          Stream.concat(tableName.stream(), other.tableName.stream())
              .anyMatch(it -> it.isAFormOf(word));
      weights.put(
          word,
          (word.isGeneral() ? GENERAL : 1)
              * (word.isUnit() ? UNIT : 1)
              * (ofTable ? OF_THE_TABLE : 1)
              * (1 - COMMON * commonness(word))
              * (1 - COMMON * other.commonness(word)));
    }
    columns.forEach(column -> column.weigh(word -> weights.getOrDefault(word, 1.0)));
  }
}
