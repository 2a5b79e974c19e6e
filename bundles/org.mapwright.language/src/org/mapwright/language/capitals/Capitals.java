package org.mapwright.language.capitals;

import java.util.BitSet;
import java.util.List;

/**
 * Tells which words with capitals are keywords. The parser and the editors both ask it, so the
 * grammar knows only small letters.
 */
public final class Capitals {
  private Capitals() {}

  /** The places of those words among some tokens, which have no blanks or comments. */
  public static BitSet keywords(List<String> texts) {
    Tokens tokens = new Tokens(texts);
    BitSet keywords = new BitSet();
    for (int at = 0; at < texts.size(); at++) {
      int start = queryAfter(tokens, at);
      if (start > at) {
        at = Query.read(tokens, start, keywords) - 1;
      }
    }
    return keywords;
  }

  /** Whether a query with keywords in capitals takes this name for one, unless it has backticks. */
  public static boolean isReserved(String name) {
    return Query.isReserved(Tokens.small(name));
  }

  /** Where the select of a view, or the from of a table mapping, is; -1 if neither starts here. */
  private static int queryAfter(Tokens tokens, int at) {
    String word = tokens.text(at);
    if (word.equals("view")) {
      return tokens.is(at + 2, "=") && tokens.is(at + 3, "select") ? at + 3 : -1;
    }
    if (!word.equals("deliver") || tokens.text(at + 1).equals("to")) {
      return -1;
    }
    int from = at + (tokens.text(at + 1).equals("many") ? 3 : 2);
    return tokens.isWord(from - 1) && tokens.is(from, "from") ? from : -1;
  }
}
