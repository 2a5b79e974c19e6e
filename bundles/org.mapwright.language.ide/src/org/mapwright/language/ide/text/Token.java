package org.mapwright.language.ide.text;

/** A word, a literal, a sign or a comment. */
public record Token(Token.Sort sort, int offset, String text) {
  /** What the characters alone say about a token. */
  public enum Sort {
    COMMENT,
    DOCUMENTATION,
    /** Spelled like a keyword. Most keywords can also be names, which only the model knows. */
    KEYWORD,
    NAME,
    TEXT,
    NUMBER,
    DATE,
    STATUS,
    SIGN,
    /** A text, name or comment that is not closed. */
    UNCLOSED
  }

  public int end() {
    return offset + text.length();
  }

  public boolean is(String spelling) {
    return sort == Sort.KEYWORD ? text.equalsIgnoreCase(spelling) : text.equals(spelling);
  }

  public boolean isComment() {
    return sort == Sort.COMMENT || sort == Sort.DOCUMENTATION;
  }

  public boolean isWord() {
    return sort == Sort.KEYWORD || sort == Sort.NAME;
  }

  /** The word without its backticks. */
  public String name() {
    return text.startsWith("`") ? text.replace("`", "") : text;
  }

  /** 1 for an opening brace, -1 for a closing one, or else 0. */
  public int nesting() {
    return (is("{") ? 1 : 0) - (is("}") ? 1 : 0);
  }
}
