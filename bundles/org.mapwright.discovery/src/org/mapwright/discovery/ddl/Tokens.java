package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A place in a statement, or in a part of one. */
final class Tokens {
  private final List<Token> tokens;
  private int at;

  Tokens(List<Token> tokens) {
    this.tokens = tokens;
  }

  boolean more() {
    return at < tokens.size();
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : Token.END;
  }

  Token next() {
    Token token = peek();
    at += more() ? 1 : 0;
    return token;
  }

  /** Whether these keywords come next. */
  boolean sees(String... words) {
    return IntStream.range(0, words.length).allMatch(i -> peek(i).is(words[i]));
  }

  boolean take(String... words) {
    boolean found = sees(words);
    at += found ? words.length : 0;
    return found;
  }

  boolean takeAny(String... words) {
    return Stream.of(words).anyMatch(this::take);
  }

  /** Moves behind the next place where these keywords stand, if there is one. */
  boolean seek(String... words) {
    for (int start = at; !take(words); at++) {
      if (!more()) {
        at = start;
        return false;
      }
    }
    return true;
  }

  /** Whether these keywords stand anywhere ahead, outside parentheses. */
  boolean has(String... words) {
    return new Tokens(rest()).seek(words);
  }

  List<Token> rest() {
    return tokens.subList(at, tokens.size());
  }

  void skipIfExists() {
    if (!take("IF", "NOT", "EXISTS")) {
      take("IF", "EXISTS");
    }
  }

  String name() {
    if (!peek().isName() && peek().type() != Token.Sort.STRING) {
      throw new Unreadable(
          "a name is missing"
              + (more() ? " before `" + peek().text() + "` on line " + peek().line() : ""));
    }
    return next().text();
  }

  /** The parts of a name such as {@code db.schema.table}. Db2 pads them with blanks. */
  List<String> path() {
    List<String> parts = new ArrayList<>(List.of(name().strip()));
    while (take(".") || take("/")) {
      parts.add(sees(".") ? "" : name().strip());
    }
    return parts;
  }

  /** The next parentheses; all before them is passed over. */
  Tokens group() {
    while (more() && !peek().isGroup()) {
      at++;
    }
    return new Tokens(next().inner());
  }

  /** The rest, cut at its commas. */
  List<Tokens> items() {
    List<Tokens> items = new ArrayList<>();
    int start = at;
    int brackets = 0;
    for (; at <= tokens.size(); at++) {
      brackets += sees("[") ? 1 : sees("]") ? -1 : 0;
      if (!more() || (sees(",") && brackets <= 0)) {
        items.add(new Tokens(tokens.subList(start, at)));
        start = at + 1;
      }
    }
    at = tokens.size();
    return items.stream().filter(Tokens::more).toList();
  }

  /** The columns of a key or an index; none if one of them is an expression. */
  List<String> columns() {
    List<Tokens> items = group().items();
    boolean plain =
        items.stream()
            .allMatch(
                item ->
                    item.peek().isName()
                        && item.peek(1).type() != Token.Sort.SIGN
                        && item.peek(1).inner().stream()
                            .allMatch(part -> part.type() == Token.Sort.NUMBER));
    return plain ? items.stream().map(Tokens::name).toList() : List.of();
  }
}
