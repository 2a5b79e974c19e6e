package org.mapwright.language.capitals;

/** After a table's name, a word such as LEFT may start a clause, or be the table's alias. */
record Aliases(Tokens tokens, int queryStart) {

  /** For a word with capitals. */
  boolean isAlias(int at) {
    return !startsClause(at) || qualifiesColumn(tokens.text(at));
  }

  private boolean startsClause(int at) {
    // While it is typed, the text may end here.
    boolean last = tokens.text(at + 1).isEmpty();
    return switch (tokens.small(at)) {
      case "group", "order" -> last || tokens.is(at + 1, "by");
      case "limit" -> last || tokens.isNumber(at + 1);
      case "left", "right", "full", "inner", "cross" ->
          last || tokens.is(at + 1, "join") || tokens.is(at + 1, "outer");
      case "as", "on", "join", "where", "having", "union" -> !endsTable(at + 1);
      default -> false;
    };
  }

  private boolean endsTable(int at) {
    return tokens.startsWith(at, "{}")
        || (tokens.hasCapitals(at - 1) && !tokens.hasCapitals(at) && startsClause(at));
  }

  private boolean qualifiesColumn(String word) {
    for (int at = queryStart; !tokens.text(at).matches("|}|view"); at++) {
      if (tokens.text(at).equals(word) && tokens.is(at + 1, ".")) {
        return true;
      }
    }
    return false;
  }
}
