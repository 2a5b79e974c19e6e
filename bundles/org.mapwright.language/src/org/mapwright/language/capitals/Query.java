package org.mapwright.language.capitals;

import java.util.BitSet;
import java.util.Set;
import org.mapwright.language.Words;

/**
 * Follows one view or table mapping. Values and keywords take turns in it: where a value is due, a
 * word is a name, and after a value it is a keyword. So {@code WHERE LIMIT > 0 LIMIT 10} has both.
 */
final class Query {
  /** These follow a value, and another is due after them. */
  private static final Set<String> JOINING =
      words(
          "select from join on as where by having limit offset and or in like between when then"
              + " else otherwise");

  /** These follow a value, and no value follows them. */
  private static final Set<String> TRAILING =
      words(
          "left right full inner outer cross group order union all is not null asc desc descending"
              + " nulls first last end over partition rows unbounded preceding following"
              + " current row");

  /** These and the literals stand where a name could. */
  private static final Set<String> LEADING = words("not case distinct");

  private static final Set<String> LITERALS = words("null true false");

  private final Tokens tokens;
  private final int start;
  private final boolean isView;

  /** Whether words that could be names are keywords, as others have proved the query to be SQL. */
  private final boolean reserving;

  private final BitSet found = new BitSet();
  private boolean provesSql;
  private int at;
  private String lastKeyword = "";
  private boolean valueDue;
  private boolean aliasDue;
  private boolean inAssignments;
  private boolean inFrame;

  /** Of parentheses and cases. */
  private int depth;

  private Query(Tokens tokens, int start, boolean reserving) {
    this.tokens = tokens;
    this.start = start;
    this.isView = tokens.is(start, "select");
    this.reserving = reserving;
    at = start;
    while (at < tokens.texts().size() && !endsHere()) {
      step();
      at++;
    }
  }

  private static Set<String> words(String all) {
    return Set.of(all.split(" "));
  }

  static boolean isReserved(String word) {
    return LEADING.contains(word) || LITERALS.contains(word);
  }

  /** Adds the keywords that have capitals, and returns where the query ends. */
  static int read(Tokens tokens, int start, BitSet keywords) {
    Query query = new Query(tokens, start, false);
    if (query.provesSql) {
      query = new Query(tokens, start, true);
      query.found.stream().forEach(offset -> keywords.set(start + offset));
    }
    return query.at;
  }

  private boolean endsHere() {
    if (tokens.startsWith(at, isView ? "{}" : "}")) {
      return true;
    }
    return isView
        && !valueDue
        && tokens.isWord(at)
        && !followsValues(tokens.text(at))
        && Words.keywords().contains(tokens.text(at));
  }

  private static boolean followsValues(String word) {
    return JOINING.contains(word) || TRAILING.contains(word);
  }

  private void step() {
    String keywordBefore = lastKeyword;
    lastKeyword = "";
    if (!tokens.isWord(at)) {
      sign(keywordBefore);
    } else if (valueDue) {
      value(keywordBefore);
    } else if (followsValues(tokens.small(at)) && !isName()) {
      keywordAfterValue();
    } else {
      aliasDue = false;
    }
    valueDue &= !inFrame;
  }

  private void sign(String keywordBefore) {
    switch (tokens.text(at)) {
      case "(" -> {
        depth++;
        valueDue = !keywordBefore.equals("over");
      }
      case ")" -> {
        depth--;
        valueDue = false;
        inFrame = false;
      }
      case "{" -> {
        inAssignments = true;
        valueDue = false;
        aliasDue = false;
      }
      // Either a product, or all columns.
      case "*" -> valueDue = !valueDue;
      default -> valueDue = !tokens.isLiteral(at) && !tokens.startsWith(at, "@");
    }
  }

  private void value(String keywordBefore) {
    String word = tokens.small(at);
    boolean leads = LEADING.contains(word) || (word.equals("when") && keywordBefore.equals("case"));
    valueDue = tokens.text(at).equals("if") || tokens.text(at).equals("running");
    if (!(leads || LITERALS.contains(word)) || isPartOfName(keywordBefore)) {
      return;
    }
    if (reserving || !tokens.hasCapitals(at)) {
      keyword();
      valueDue = leads;
      depth += word.equals("case") ? 1 : 0;
    } else {
      provesSql |= leads && noNameCouldPrecede(at + 1);
    }
  }

  private boolean isPartOfName(String keywordBefore) {
    return keywordBefore.equals("as") || tokens.is(at - 1, ".") || tokens.is(at + 1, ".");
  }

  private boolean noNameCouldPrecede(int next) {
    return tokens.isLiteral(next)
        || (!aliasDue
            && tokens.isWord(next)
            && !Words.keywords().contains(tokens.text(next))
            && !isAssigned(next));
  }

  /** The two places where a name can follow a value. */
  private boolean isName() {
    return aliasDue
        ? tokens.hasCapitals(at) && new Aliases(tokens, start).isAlias(at)
        : isAssigned(at);
  }

  private boolean isAssigned(int word) {
    return inAssignments && depth == 0 && tokens.is(word + 1, "=");
  }

  private void keywordAfterValue() {
    keyword();
    valueDue = JOINING.contains(lastKeyword);
    aliasDue = lastKeyword.equals("from") || lastKeyword.equals("join");
    inFrame |= lastKeyword.equals("rows");
    depth -= lastKeyword.equals("end") ? 1 : 0;
    // Here it starts a reaction, where the name of an event follows that of a flag.
    if (inAssignments && lastKeyword.equals("on") && tokens.isWord(at + 1)) {
      at++;
    }
  }

  private void keyword() {
    lastKeyword = tokens.small(at);
    if (tokens.hasCapitals(at)) {
      found.set(at - start);
      provesSql = true;
    }
  }
}
