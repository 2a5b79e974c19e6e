package org.mapwright.runtime.value;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that someone most likely meant. */
public final class Spelling {
  private static final int LONGEST = 200;

  private Spelling() {}

  /** The candidate that differs from the name by case, underscores or a slip or two. */
  public static Optional<String> nearest(String name, Collection<String> candidates) {
    String wanted = plain(name);
    String best = null;
    int bestDistance = name.length() > LONGEST ? 0 : Math.max(1, wanted.length() / 3) + 1;
    for (String candidate : candidates) {
      String other = plain(candidate);
      if (Math.abs(other.length() - wanted.length()) < bestDistance) {
        int distance = distance(wanted, other);
        if (distance < bestDistance && distance < wanted.length()) {
          best = candidate;
          bestDistance = distance;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** A hint to append to a message, or nothing. */
  public static String hint(String name, Collection<String> candidates) {
    return nearest(name, candidates).map(near -> "; did you mean " + near + "?").orElse("");
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }

  /** Edit distance, in which two swapped neighbours count as one slip. */
  private static int distance(String a, String b) {
    int[][] d = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          d[i][j] = i + j;
          continue;
        }
        int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
        d[i][j] = Math.min(d[i - 1][j - 1] + change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length()][b.length()];
  }
}
