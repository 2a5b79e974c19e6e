package org.mapwright.matching.evidence;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;

/** Collects the reasons for a score. Most scores are never explained, and collect none. */
final class Remarks {
  static final Remarks NONE = new Remarks(false);

  private final Set<String> all = new LinkedHashSet<>();
  private final boolean wanted;

  Remarks(boolean wanted) {
    this.wanted = wanted;
  }

  void add(Supplier<String> remark) {
    if (wanted) {
      all.add(remark.get());
    }
  }

  /** Returns the score. */
  double because(String remark, double score) {
    add(() -> remark);
    return score;
  }

  String text() {
    all.remove("");
    return all.isEmpty() ? "nothing in common" : String.join("; ", all);
  }
}
