package org.mapwright.language.ide.jobs;

import java.util.List;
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

  /** Pasted SQL, without its indentation and its semicolon. */
  static String tidy(String typed) {
    return unindented(typed.strip().replaceFirst(";$", ""));
  }
}
