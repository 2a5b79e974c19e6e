package org.mapwright.language.ide.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;

/** A block from its opening to its closing bracket, or a comment. */
public record Fold(Span span, boolean comment) {
  /** Those of more than one line, by where they start. */
  public static List<Fold> allIn(String file, String text) {
    Lines lines = new Lines(text);
    List<Fold> folds = new ArrayList<>();
    Deque<Token> open = new ArrayDeque<>();
    for (Token token : Tokenizer.tokens(text)) {
      if (token.isComment()) {
        folds.add(new Fold(Span.between(file, token.offset(), token.end()), true));
      } else if (token.is("{") || token.is("(")) {
        open.push(token);
      } else if (token.is("}") || token.is(")")) {
        opening(open, token)
            .ifPresent(
                first ->
                    folds.add(new Fold(Span.between(file, first.offset(), token.end()), false)));
      }
    }
    folds.removeIf(fold -> lines.lineOf(fold.span.offset()) == lines.lineOf(fold.span.end()));
    folds.sort(Comparator.comparingInt(fold -> fold.span.offset()));
    return folds;
  }

  /** A parenthesis that is left open does not take a block's brace. */
  private static Optional<Token> opening(Deque<Token> open, Token closing) {
    while (closing.is("}") && !open.isEmpty() && open.element().is("(")) {
      open.pop();
    }
    return open.isEmpty() || open.element().is("(") != closing.is(")")
        ? Optional.empty()
        : Optional.of(open.pop());
  }
}
