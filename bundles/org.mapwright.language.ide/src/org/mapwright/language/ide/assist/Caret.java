package org.mapwright.language.ide.assist;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.live.Slice;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;

/** A caret and the word that it is in, by their offsets in a slice's source. */
record Caret(Slice slice, int start, int offset, int end) {
  static Optional<Caret> at(LiveModel model, String file, int offset) {
    List<Piece> touched = model.pieces(new Span(file, offset, 0));
    if (touched.isEmpty()) {
      return Optional.empty();
    }
    Slice slice = touched.get(0).slice();
    Slice before = continued(model.pieces(file), touched.get(0), offset);
    Slice chosen = before == null ? slice : before;
    int local = chosen.inSource(offset);
    return Optional.of(
        tokenAt(chosen, local)
            .filter(Caret::isName)
            .map(word -> new Caret(chosen, word.offset(), local, endOf(word, local)))
            .orElse(new Caret(chosen, local, local, local)));
  }

  /**
   * Blanks belong to the declaration after them, but a caret in them continues the one before,
   * which is therefore stretched to reach it.
   */
  private static @Nullable Slice continued(List<Piece> pieces, Piece piece, int offset) {
    Slice slice = piece.slice();
    String gap = slice.source().substring(slice.head().length(), slice.inSource(offset));
    int index = pieces.indexOf(piece);
    if (index == 0 || !Tokenizer.code(gap).isEmpty()) {
      return null;
    }
    return pieces.get(index - 1).slice().stretched(gap + restOfComment(slice, offset));
  }

  private static String restOfComment(Slice slice, int offset) {
    int local = slice.inSource(offset);
    return tokenAt(slice, local)
        .filter(Token::isComment)
        .map(comment -> slice.source().substring(local, comment.end()))
        .orElse("");
  }

  private static Optional<Token> tokenAt(Slice slice, int offset) {
    return Tokenizer.tokens(slice.source()).stream()
        .filter(token -> token.offset() < offset && offset <= token.end())
        .findFirst();
  }

  private static boolean isName(Token token) {
    return token.isWord() || token.sort() == Token.Sort.STATUS || token.text().startsWith("`");
  }

  private static int endOf(Token word, int offset) {
    return word.sort() == Token.Sort.UNCLOSED ? offset : word.end();
  }

  /** Whether the caret is in a comment, a text or a number, where nothing is proposed. */
  boolean isInLiteral() {
    return tokenAt(slice, offset)
        .filter(token -> !isName(token) && token.sort() != Token.Sort.SIGN)
        .filter(token -> offset < token.end() || !token.text().endsWith("*/"))
        .isPresent();
  }

  /** What has been typed of the word. */
  String typed() {
    return slice.source().substring(start, offset).replace("`", "");
  }

  Span word() {
    return new Span(slice.body().file(), slice.inFile(start), end - start);
  }

  /** The source after the word. */
  String rest() {
    return slice.source().substring(end);
  }
}
