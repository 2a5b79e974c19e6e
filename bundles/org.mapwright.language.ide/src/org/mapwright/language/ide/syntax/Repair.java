package org.mapwright.language.ide.syntax;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;

/** Blanks out the lines that the grammar cannot read, so that the rest keeps its offsets. */
public final class Repair {
  private static final int MOST_MISTAKES = 6;

  /** A text, and how far it can be read. */
  private record Attempt(String text, List<Token> tokens, int stuckAt) {
    boolean isRead() {
      return stuckAt == tokens.size();
    }

    int reach() {
      return isRead() ? text.length() : tokens.get(stuckAt).offset();
    }
  }

  private Repair() {}

  /**
   * The text as the readable start of a file; empty if too much is wrong with it.
   *
   * @param from the part before this offset is left alone
   * @param to as is the part from this one on
   */
  public static Optional<String> of(String text, int from, int to) {
    Lines lines = new Lines(text);
    Attempt attempt = attempt(text);
    for (int i = 0; i < MOST_MISTAKES && !attempt.isRead(); i++) {
      Attempt failed = attempt;
      attempt =
          suspects(failed, lines).stream()
              .map(range -> blank(failed.text(), Math.max(from, range[0]), Math.min(to, range[1])))
              .map(Repair::attempt)
              .max(Comparator.comparingInt(Attempt::reach))
              .orElseThrow();
    }
    return attempt.isRead() ? Optional.of(attempt.text()) : Optional.empty();
  }

  private static Attempt attempt(String text) {
    List<Token> tokens = Tokenizer.code(text);
    Reading reading = Reading.ofFile();
    int read = 0;
    while (read < tokens.size() && !reading.isStuck()) {
      reading = reading.after(tokens.get(read++));
    }
    return new Attempt(text, tokens, reading.isStuck() ? read - 1 : read);
  }

  /** An unfinished line shows only in the next one, and a broken head takes its block along. */
  private static List<int[]> suspects(Attempt attempt, Lines lines) {
    List<Token> tokens = attempt.tokens();
    int line = lines.lineOf(attempt.reach());
    int first = attempt.stuckAt();
    while (first > 0 && tokens.get(first - 1).offset() >= lines.start(line)) {
      first--;
    }
    int above = first == 0 ? line : lines.lineOf(tokens.get(first - 1).offset());
    // What follows an open parenthesis can read as part of it for many lines.
    int opened = lines.lineOf(openParenthesis(attempt));
    int last = first;
    int depth = tokens.get(first).nesting();
    while (last + 1 < tokens.size()
        && (depth > 0 || tokens.get(last + 1).offset() < lines.end(line))) {
      depth += tokens.get(++last).nesting();
    }
    return List.of(
        new int[] {lines.start(line), lines.end(line)},
        new int[] {lines.start(above), lines.end(above)},
        new int[] {lines.start(line), tokens.get(last).end()},
        new int[] {lines.start(above), lines.end(line)},
        new int[] {lines.start(opened), lines.end(opened)});
  }

  /** The offset of the innermost parenthesis that is still open, or else of the mistake. */
  private static int openParenthesis(Attempt attempt) {
    Deque<Integer> open = new ArrayDeque<>();
    for (Token token : attempt.tokens().subList(0, attempt.stuckAt())) {
      if (token.text().equals("(")) {
        open.push(token.offset());
      } else if (token.text().equals(")")) {
        open.poll();
      }
    }
    return open.isEmpty() ? attempt.reach() : open.peek();
  }

  /** Turns the tokens that start in a range into blanks, but for comments. */
  private static String blank(String text, int from, int to) {
    char[] blanked = text.toCharArray();
    for (Token token : Tokenizer.code(text)) {
      if (token.offset() >= from && token.offset() < to) {
        Arrays.fill(blanked, token.offset(), token.end(), ' ');
      }
    }
    return new String(blanked);
  }
}
