package org.mapwright.language;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What to write in place of those parts of SQL that the language spells otherwise. */
public final class SqlIdioms {
  private static final String OTHERWISE = "write `a otherwise b`";

  /** By the token that the parser stops at, alone or with the one before it. */
  private static final Map<String, String> SYNTAX =
      Map.of(
          "using", "write `on a.ID = b.ID`",
          ";", "leave out the semicolon",
          "|", "join texts with `+`, and conditions with `or`",
          "( distinct", "write `countDistinct(x)`",
          "( select", "there are no subqueries: declare a view, and join it");

  private static final Map<String, String> FUNCTIONS =
      Map.of("coalesce", OTHERWISE, "ifnull", OTHERWISE, "isnull", OTHERWISE, "nvl", OTHERWISE);

  private SqlIdioms() {}

  static Optional<String> forSyntax(String before, String token) {
    return in(SYNTAX, before + " " + token).or(() -> in(SYNTAX, token));
  }

  public static Optional<String> forFunction(String name) {
    return in(FUNCTIONS, name);
  }

  private static Optional<String> in(Map<String, String> idioms, String words) {
    return Optional.ofNullable(idioms.get(words.toLowerCase(Locale.ROOT)));
  }
}
