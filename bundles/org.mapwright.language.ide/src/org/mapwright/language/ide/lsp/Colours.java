package org.mapwright.language.ide.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.Event;

/** Semantic tokens. They include the lexical ones, for clients that have no grammar of ours. */
final class Colours {
  private static final List<String> TYPES =
      List.of(
          "comment",
          "keyword",
          "string",
          "number",
          "decorator",
          "namespace",
          "class",
          "struct",
          "enum",
          "property",
          "variable",
          "function",
          "event",
          "enumMember",
          "type");

  private final List<Integer> data = new ArrayList<>();
  private final Lines lines;
  private int lastLine;
  private int lastColumn;

  private Colours(Lines lines) {
    this.lines = lines;
  }

  static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, List.of("declaration"));
  }

  static SemanticTokens of(Document document, Span range) {
    Colours colours = new Colours(document.lines());
    Map<Integer, NameUse> names = new HashMap<>();
    document.services().names(range).forEach(name -> names.put(name.span().offset(), name));
    for (Token token : Tokenizer.tokens(colours.lines.text())) {
      NameUse name = names.get(token.offset());
      String type = name == null ? type(token.sort()) : type(name.role());
      if (type != null && token.end() > range.offset() && token.offset() < range.end()) {
        colours.add(token, TYPES.indexOf(type), name != null && name.declares() ? 1 : 0);
      }
    }
    return new SemanticTokens(colours.data);
  }

  /** Few clients take a token of several lines. */
  private void add(Token token, int type, int modifiers) {
    for (int line = lines.lineOf(token.offset()); line <= lines.lineOf(token.end()); line++) {
      int start = Math.max(token.offset(), lines.start(line));
      int length = Math.min(token.end(), lines.end(line)) - start;
      int column = start - lines.start(line);
      if (length > 0) {
        data.addAll(
            List.of(
                line - lastLine,
                line == lastLine ? column - lastColumn : column,
                length,
                type,
                modifiers));
        lastLine = line;
        lastColumn = column;
      }
    }
  }

  private static @Nullable String type(Token.Sort sort) {
    return switch (sort) {
      case COMMENT, DOCUMENTATION -> "comment";
      case KEYWORD -> "keyword";
      case TEXT, UNCLOSED -> "string";
      case NUMBER, DATE -> "number";
      case STATUS -> "decorator";
      case NAME, SIGN -> null;
    };
  }

  private static String type(Role role) {
    return switch (Protocol.symbolKind(role)) {
      case Module -> "namespace";
      case Class -> role == Role.TYPE ? "type" : "class";
      case Struct -> "struct";
      case Enum -> "enum";
      case Field, Property -> "property";
      case Function -> "function";
      case Event -> "event";
      case EnumMember -> "enumMember";
      default -> "variable";
    };
  }
}
