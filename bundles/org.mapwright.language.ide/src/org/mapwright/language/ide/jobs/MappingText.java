package org.mapwright.language.ide.jobs;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.TableMapping;

/**
 * The part of a table mapping before its brace.
 *
 * @param head from {@code deliver} to just before the brace
 */
record MappingText(Span head, String join, String filter) {
  private static final Set<String> SQL =
      Set.of(
          "left", "right", "full", "inner", "outer", "cross", "join", "on", "as", "where", "group",
          "order", "by", "having", "limit", "and", "or", "not", "is", "null", "in", "asc", "desc",
          "nulls", "case", "when", "then", "else", "end", "true", "false");
  private static final Set<String> AGGREGATES = Set.of("sum", "count", "min", "max", "avg");

  static MappingText of(LiveModel model, TableMapping mapping) {
    Span all = Piece.spanOf(mapping);
    String file = model.lines(all.file()).text();
    int brace =
        all.offset()
            + Tokenizer.code(all.in(file)).stream()
                .filter(token -> token.is("{"))
                .mapToInt(Token::offset)
                .findFirst()
                .orElse(all.length());
    Span head = Span.between(all.file(), all.offset(), brace);
    List<JoinedTable> tables = mapping.getSources();
    if (tables.isEmpty()) {
      return new MappingText(head, "", "");
    }
    int start = Math.min(brace, Piece.spanOf(tables.get(0)).offset());
    int end = Math.max(start, Math.min(brace, Piece.spanOf(tables.get(tables.size() - 1)).end()));
    return new MappingText(
        head, unindented(file.substring(start, end)), unindented(file.substring(end, brace)));
  }

  private static String unindented(String text) {
    return text.strip().lines().map(String::strip).collect(Collectors.joining("\n"));
  }

  /**
   * SQL as people paste it, with its keywords and aggregates in small letters.
   *
   * @param names those of the job's tables and columns, which keep their letters
   */
  static String fromSql(String typed, Set<String> names) {
    StringBuilder text = new StringBuilder(typed);
    List<Token> tokens = Tokenizer.code(typed);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String small = token.text().toLowerCase(Locale.ROOT);
      String next = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
      boolean qualified = next.equals(".") || (i > 0 && tokens.get(i - 1).is("."));
      boolean keyword =
          SQL.contains(small)
              && !qualified
              && (!names.contains(token.text()) || next.matches("(?i)by|\\d+"));
      if (keyword || (AGGREGATES.contains(small) && next.equals("("))) {
        text.replace(token.offset(), token.end(), small);
      }
    }
    return unindented(text.toString().strip().replaceFirst(";$", ""));
  }
}
