package org.mapwright.language.ide.text;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.mapwright.language.Words;
import org.mapwright.language.capitals.Capitals;
import org.mapwright.language.ide.text.Token.Sort;

/**
 * Splits any text into tokens, in linear time. It is fast enough for a UI thread once the language
 * has been loaded, which the first use of any editor service does.
 */
public final class Tokenizer {
  private static final Set<String> KEYWORDS = Words.keywords();
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher LETTER =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.is('_'))
          .or(CharMatcher.inRange('\u00C0', '\u1FFF').and(CharMatcher.noneOf("×÷")))
          .or(CharMatcher.inRange('\u3041', '\uD7FF'));
  private static final CharMatcher IN_WORD = LETTER.or(DIGIT).precomputed();
  private static final CharMatcher IN_DATE = DIGIT.or(CharMatcher.anyOf("-:T."));
  private static final CharMatcher IN_LINE = CharMatcher.noneOf("\r\n");
  private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\n").precomputed();

  private final String text;
  private final int lastCommentEnd;

  private Tokenizer(String text) {
    this.text = text;
    this.lastCommentEnd = text.lastIndexOf("*/");
  }

  /** Everything but the blanks, in order. */
  public static List<Token> tokens(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    List<Token> tokens = new ArrayList<>();
    int at = tokenizer.skip(BLANK, 0);
    while (at < text.length()) {
      Token token = tokenizer.next(at);
      tokens.add(token);
      at = tokenizer.skip(BLANK, token.end());
    }
    int[] code =
        IntStream.range(0, tokens.size()).filter(i -> !tokens.get(i).isComment()).toArray();
    Capitals.keywords(IntStream.of(code).mapToObj(i -> tokens.get(i).text()).toList()).stream()
        .map(place -> code[place])
        .forEach(
            i ->
                tokens.set(
                    i, new Token(Sort.KEYWORD, tokens.get(i).offset(), tokens.get(i).text())));
    return tokens;
  }

  /**
   * The {@link #code} of a text as it reads after another, which may start a query. The offsets
   * count from the start of that.
   */
  public static List<Token> codeAfter(String before, String text) {
    return code(before + text).stream().filter(token -> token.offset() >= before.length()).toList();
  }

  /** The tokens that the parser sees: no comments. */
  public static List<Token> code(String text) {
    List<Token> tokens = tokens(text);
    tokens.removeIf(Token::isComment);
    return tokens;
  }

  private Token next(int at) {
    char first = text.charAt(at);
    if (DIGIT.matches(first)) {
      return number(at);
    }
    if (IN_WORD.matches(first)) {
      String word = text.substring(at, skip(IN_WORD, at));
      return new Token(KEYWORDS.contains(word) ? Sort.KEYWORD : Sort.NAME, at, word);
    }
    return switch (first) {
      case '"', '\'' -> quoted(Sort.TEXT, at);
      case '`' -> quoted(Sort.NAME, at);
      case '#' -> token(Sort.DATE, at, skip(IN_DATE, at + 1));
      case '@' -> token(Sort.STATUS, at, skip(IN_WORD, at + 1));
      case '/' -> slash(at);
      default -> sign(at);
    };
  }

  private Token number(int at) {
    int end = skip(DIGIT, at);
    boolean fraction = text.startsWith(".", end) && skip(DIGIT, end + 1) > end + 1;
    return token(Sort.NUMBER, at, fraction ? skip(DIGIT, end + 1) : end);
  }

  private Token quoted(Sort sort, int at) {
    boolean escaped = false;
    int end = at + 1;
    while (end < text.length() && IN_LINE.matches(text.charAt(end))) {
      char next = text.charAt(end++);
      if (next == text.charAt(at) && !escaped) {
        return token(sort, at, end);
      }
      escaped = sort == Sort.TEXT && next == '\\' && !escaped;
    }
    return token(Sort.UNCLOSED, at, end);
  }

  private Token slash(int at) {
    if (text.startsWith("//", at)) {
      return token(Sort.COMMENT, at, skip(IN_LINE, at));
    }
    if (!text.startsWith("/*", at)) {
      return sign(at);
    }
    if (lastCommentEnd < at + 2) {
      return token(Sort.UNCLOSED, at, skip(IN_LINE, at));
    }
    return token(
        text.startsWith("/**", at) ? Sort.DOCUMENTATION : Sort.COMMENT,
        at,
        text.indexOf("*/", at + 2) + 2);
  }

  private Token sign(int at) {
    boolean pair = at + 2 <= text.length() && KEYWORDS.contains(text.substring(at, at + 2));
    return token(Sort.SIGN, at, pair ? at + 2 : text.offsetByCodePoints(at, 1));
  }

  private Token token(Sort sort, int at, int end) {
    return new Token(sort, at, text.substring(at, end));
  }

  private int skip(CharMatcher characters, int from) {
    int at = from;
    while (at < text.length() && characters.matches(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
