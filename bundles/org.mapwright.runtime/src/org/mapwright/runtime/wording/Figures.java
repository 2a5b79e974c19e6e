package org.mapwright.runtime.wording;

import java.util.Locale;

/** Spells counts, whatever the locale. */
public final class Figures {
  private Figures() {}

  /** With its thousands marked. */
  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as "1 row" and "1,200 rows", for a noun whose plural ends in s. */
  public static String count(long count, String noun) {
    return count(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
