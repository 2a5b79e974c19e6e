package org.mapwright.matching.evidence;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mapwright.matching.words.Word;

/** What sort of value a column holds, as the last word of its name tells. */
enum Sort {
  MOMENT("date", "time", "datum", "zeit"),
  IDENTIFIER("identifier", "key", "uuid"),
  PROSE("name", "description", "text", "label", "comment"),
  OTHER,
  UNKNOWN;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of gives an immutable set.
  final Set<String> words;

  Sort(String... words) {
    this.words = Set.of(words);
  }

  static Sort of(List<Word> name) {
    if (name.isEmpty()) {
      return UNKNOWN;
    }
    Word last = name.get(name.size() - 1);
    return Stream.of(values())
        .filter(sort -> sort.words.contains(last.text()))
        .findFirst()
        .orElse(last.isGeneral() ? OTHER : UNKNOWN);
  }

  /** What is left of a score if a source of this sort fills a destination of that. */
  double agreement(Sort target) {
    if (this == target) {
      return 1;
    }
    if (meets(target, MOMENT)) {
      return meets(target, UNKNOWN) ? 0.85 : 0.7;
    }
    if (meets(target, IDENTIFIER) && meets(target, PROSE)) {
      return 0.8;
    }
    return this == IDENTIFIER ? 0.85 : 1;
  }

  private boolean meets(Sort target, Sort either) {
    return this == either || target == either;
  }
}
