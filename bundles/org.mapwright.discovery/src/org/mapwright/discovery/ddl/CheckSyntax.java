package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.mapwright.discovery.ddl.Token.Sort;

/**
 * Finds what a map can say of a CHECK constraint: a list of values, or that a column is required.
 */
final class CheckSyntax {
  /**
   * Over one letter for each token: c is the column, and v a value. As typed, and as pg_dump and
   * SSMS print it.
   */
  private static final Pattern LIST =
      Pattern.compile(
          "(?:c IS NULL OR )?c (?:IN v (?:, v )*+|= ANY ARRAY \\[ v (?:, v )*+] |= v (?:OR c = v )*+)(?:OR c IS NULL )?");

  private static final Set<String> KEYWORDS =
      Set.of("IS", "NOT", "NULL", "OR", "IN", "ANY", "ARRAY");

  private CheckSyntax() {}

  static void apply(Draft table, Tokens condition) {
    Tokens in = new Tokens(condition.rest().stream().flatMap(Token::leaves).toList());
    StringBuilder shape = new StringBuilder();
    Set<String> columns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> values = new ArrayList<>();
    while (in.more()) {
      if (in.take(":", ":")) {
        skipCast(in);
      } else {
        shape.append(letter(in.next(), columns, values)).append(' ');
      }
    }
    if (columns.size() != 1) {
      return;
    }
    String column = columns.iterator().next();
    if (shape.toString().equals("c IS NOT NULL ")) {
      table.change(column, found -> found.optional(false));
    } else if (LIST.matcher(shape).matches()) {
      table.change(column, found -> found.withAllowed(values));
    }
  }

  private static void skipCast(Tokens in) {
    in.next();
    in.take("VARYING");
    in.take("[", "]");
  }

  private static String letter(Token token, Set<String> columns, List<String> values) {
    if (token.type() == Sort.STRING || token.type() == Sort.NUMBER) {
      values.add(token.text());
      return "v";
    }
    if (KEYWORDS.contains(token.keyword())) {
      return token.keyword();
    }
    if (token.isName()) {
      columns.add(token.text());
      return "c";
    }
    return token.text();
  }
}
