package org.mapwright.discovery.ddl;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A word, a sign or a literal, or all that stands in a pair of parentheses.
 *
 * @param text without its quotes; a word keeps its letter case
 */
record Token(Sort type, String text, int line, List<Token> inner) {
  enum Sort {
    WORD,
    QUOTED,
    STRING,
    NUMBER,
    SIGN,
    GROUP,
    /** A semicolon. */
    STOP,
    /** What ends a routine too: GO, a slash on its own line, or a declared delimiter. */
    BATCH,
    END
  }

  static final Token END = new Token(Sort.END, "", 0);

  Token(Sort type, String text, int line) {
    this(type, text, line, List.of());
  }

  /** Whether this is the keyword or the sign. */
  boolean is(String word) {
    return (type == Sort.WORD || type == Sort.SIGN) && text.equalsIgnoreCase(word);
  }

  /** The keyword in capitals, or else the empty text. */
  String keyword() {
    return type == Sort.WORD ? text.toUpperCase(Locale.ROOT) : "";
  }

  boolean isName() {
    return type == Sort.WORD || type == Sort.QUOTED;
  }

  boolean isGroup() {
    return type == Sort.GROUP;
  }

  boolean ends() {
    return type == Sort.STOP || type == Sort.BATCH || type == Sort.END;
  }

  /** This token, or all tokens in it at any depth. */
  Stream<Token> leaves() {
    return isGroup() ? inner.stream().flatMap(Token::leaves) : Stream.of(this);
  }
}
