package org.mapwright.language.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.mapwright.language.Words;

/**
 * A word, a sign or a comment.
 *
 * @param rule the grammar rule that has it, which tells the keyword {@code end} from that name
 * @param breaks how many line breaks the author put before it
 */
record Token(ILeafNode leaf, String text, String rule, int breaks) {
  private static final Set<String> TIGHT_BEFORE = Set.of(",", ")", ":", "?", ".", "%");

  /** The rules in which a parenthesis clings to the name before it. */
  private static final Set<String> CALLS =
      Set.of(
          "Call",
          "Signature",
          "TypeReference",
          "Event",
          "Response",
          "Relationship",
          "GeneratedKey");

  static List<Token> all(INode root) {
    List<Token> tokens = new ArrayList<>();
    int breaks = 0;
    for (ILeafNode leaf : root.getLeafNodes()) {
      String text = leaf.getText();
      String visible = leaf.isHidden() ? text.stripTrailing() : text;
      if (!visible.isEmpty()) {
        AbstractRule rule = GrammarUtil.containingRule(leaf.getGrammarElement());
        tokens.add(new Token(leaf, visible, rule.getName(), breaks));
        breaks = 0;
      }
      breaks += (int) text.substring(visible.length()).chars().filter(c -> c == '\n').count();
    }
    return tokens;
  }

  int offset() {
    return leaf.getTotalOffset();
  }

  boolean isComment() {
    return leaf.isHidden();
  }

  boolean is(String sign) {
    return Words.of(leaf).equals(sign);
  }

  boolean opens() {
    return is("{") || is("(") || is("case");
  }

  boolean closes() {
    return is("}") || is(")") || (is("end") && rule.equals("Primary"));
  }

  /** Whether this starts a branch of a {@code case}. */
  boolean isBranch() {
    return (is("when") && rule.equals("Branch")) || (is("else") && rule.equals("Primary"));
  }

  boolean isElseOfStatement() {
    return is("else") && rule.equals("Statement");
  }

  private boolean isMark() {
    return (is("*") || is("-")) && (rule.equals("MarkedAssignment") || rule.equals("HiddenKey"));
  }

  /** Whether no blank stands between the token before and this one. */
  boolean clingsTo(Token before) {
    return isMark() ? !before.isComment() : punctuationClingsTo(before);
  }

  private boolean punctuationClingsTo(Token before) {
    if (isComment() || before.isComment()) {
      return false;
    }
    if (TIGHT_BEFORE.contains(text)) {
      // A date would take a dot as its own.
      return !(is(".") && before.text.startsWith("#"));
    }
    return before.is("(")
        || before.is(".")
        || (before.is("{") && is("}"))
        || before.rule.equals("SignOperator")
        || (is("(") && (CALLS.contains(rule) || before.is("java")));
  }
}
