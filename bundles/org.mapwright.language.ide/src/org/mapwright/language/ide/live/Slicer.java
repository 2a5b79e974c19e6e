package org.mapwright.language.ide.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;

/** Finds where the declarations of a file start, even if braces are missing. */
final class Slicer {
  private static final String CLOSING = "\n}";
  private static final int LOOKAHEAD = 4;
  private static final Set<String> TOP_LEVEL =
      Set.of("target", "source", "job", "database", "store", "published", "library");

  // These match a line's first tokens, with N for each name after the first token.
  private static final Pattern BLOCK =
      Pattern.compile(
          "(target|source) N N (\\{|for)|(job|database) N \\{|store N (N \"|in)|published N 1");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(constant|parameter) N :|(static|dynamic|translation) N N N|(value|generated) N N \\("
              + "|lookup N N =|rule N \\(|event N [(N]|total N (=|by)|test \"|structure N \\{"
              + "|object N (\\{|when)|table N from|matching \\{|view N =|export N (from|\\{)");

  private static final Pattern HEAD =
      Pattern.compile("target map \\S+ \\{|source map \\S+ for \\S+ \\{");

  private final String file;
  private final Lines lines;
  private final List<Token> tokens;
  private final List<Slice> slices = new ArrayList<>();

  private Slicer(String file, Lines lines) {
    this.file = file;
    this.lines = lines;
    this.tokens = Tokenizer.code(lines.text());
  }

  /** Their bodies cover the text, in order. */
  static List<Slice> slices(String file, Lines lines) {
    Slicer slicer = new Slicer(file, lines);
    int first = 0;
    do {
      int end = slicer.blockEnd(first);
      slicer.block(first, end);
      first = end;
    } while (first < slicer.tokens.size());
    return slicer.slices;
  }

  private int blockEnd(int first) {
    int depth = 0;
    boolean opened = false;
    for (int i = first; i < tokens.size(); i++) {
      boolean closed = opened && depth == 0 && tokens.get(i - 1).is("}");
      if (closed
          ? startsBlock(i, first)
          : i > first + (tokens.get(first).is("published") ? 3 : 0) && startsLine(i, BLOCK)) {
        return i;
      }
      depth += tokens.get(i).nesting();
      opened |= depth > 0;
    }
    return tokens.size();
  }

  /** A closing brace that is indented is rather one too many than the end of the block. */
  private boolean startsBlock(int index, int previous) {
    return TOP_LEVEL.contains(tokens.get(index).text())
        || (column(index - 1) == column(previous) && column(index - 1) < column(index - 2));
  }

  private void block(int first, int end) {
    Span none = new Span(file, before(first), 0);
    int members = afterHead(first, end);
    if (members == first) {
      add(none, first, end, "");
      return;
    }
    Span head = Span.between(file, tokens.get(first).offset(), tokens.get(members - 1).end());
    slices.add(
        Slice.of(lines.text(), none, Span.between(file, before(first), head.end()), CLOSING));
    declarations(head, members, end);
  }

  /** A published map is not put together from blocks, so it has no head in this sense. */
  private int afterHead(int first, int end) {
    StringJoiner words = new StringJoiner(" ");
    for (int i = first; i < Math.min(end, first + 6); i++) {
      Token token = tokens.get(i);
      words.add(token.sort() == Token.Sort.NAME ? "N" : token.text());
      if (token.is("{")) {
        boolean readable = !Reading.ofFile().after(tokens.subList(first, i + 1)).isStuck();
        return readable && HEAD.matcher(words.toString()).matches() ? i + 1 : first;
      }
    }
    return first;
  }

  private void declarations(Span head, int first, int end) {
    int lastBrace = end - 1;
    while (lastBrace >= first && !tokens.get(lastBrace).is("}")) {
      lastBrace--;
    }
    boolean balanced = tokens.subList(first, end).stream().mapToInt(Token::nesting).sum() == -1;
    int start = first;
    int depth = 0;
    int next = first;
    for (; next < end && (next != lastBrace || depth > 0); next++) {
      if (next > start && startsDeclaration(next, start, depth, balanced)) {
        add(head, start, next, CLOSING);
        start = next;
        depth = 0;
      }
      depth = Math.max(0, depth + tokens.get(next).nesting());
    }
    if (next > start) {
      slices.add(
          Slice.of(lines.text(), head, Span.between(file, before(start), before(next)), CLOSING));
    }
    add(head, next, end, "");
  }

  private boolean startsDeclaration(int index, int current, int depth, boolean balanced) {
    if (depth == 0) {
      return (balanced && tokens.get(index - 1).is("}")) || startsLine(index, DECLARATION);
    }
    return !balanced
        && startsLine(index, DECLARATION)
        && !(tokens.get(index).is("export") && column(index) > column(current));
  }

  private int column(int index) {
    return lines.before(tokens.get(index).offset()).length();
  }

  private boolean startsLine(int index, Pattern pattern) {
    Token first = tokens.get(index);
    if (first.sort() != Token.Sort.KEYWORD) {
      return false;
    }
    int line = lines.lineOf(first.offset());
    StringBuilder outline = new StringBuilder(first.text());
    for (Token token : tokens.subList(index + 1, Math.min(tokens.size(), index + LOOKAHEAD))) {
      if (token.offset() < lines.end(line)) {
        outline.append(' ').append(abstracted(token));
      }
    }
    return before(index) <= lines.start(line) && pattern.matcher(outline).lookingAt();
  }

  private static String abstracted(Token token) {
    return Reading.isName(token) ? "N" : token.text();
  }

  private int before(int index) {
    return index == 0 ? 0 : tokens.get(index - 1).end();
  }

  private void add(Span head, int first, int end, String tail) {
    int limit = end == tokens.size() && tail.isEmpty() ? lines.text().length() : before(end);
    slices.add(Slice.of(lines.text(), head, Span.between(file, before(first), limit), tail));
  }
}
