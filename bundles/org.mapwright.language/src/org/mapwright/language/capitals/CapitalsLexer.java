package org.mapwright.language.capitals;

import com.google.common.collect.Lists;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.parser.antlr.internal.InternalMwLexer;

/**
 * Gives the words that {@link Capitals} picks the types of their keywords. They keep their text.
 */
public class CapitalsLexer extends InternalMwLexer {
  private static final Set<Integer> HIDDEN = Set.of(RULE_WS, RULE_ML_COMMENT, RULE_SL_COMMENT);

  private final ITokenDefProvider definitions;
  private @Nullable Iterator<Token> rest;

  @Inject
  public CapitalsLexer(ITokenDefProvider definitions) {
    this.definitions = definitions;
  }

  @Override
  public void setCharStream(CharStream text) {
    super.setCharStream(text);
    rest = null;
  }

  @Override
  public Token nextToken() {
    if (rest == null) {
      rest = all().iterator();
    }
    return rest.hasNext() ? rest.next() : Token.EOF_TOKEN;
  }

  private List<Token> all() {
    List<Token> all = new ArrayList<>();
    for (Token next = super.nextToken(); next.getType() != Token.EOF; next = super.nextToken()) {
      all.add(next);
    }
    List<Token> code = all.stream().filter(token -> !HIDDEN.contains(token.getType())).toList();
    Map<String, Integer> types = new HashMap<>();
    Capitals.keywords(Lists.transform(code, Token::getText)).stream()
        .mapToObj(code::get)
        .forEach(
            token ->
                token.setType(types.computeIfAbsent(Tokens.small(token.getText()), this::typeOf)));
    return all;
  }

  private int typeOf(String keyword) {
    return definitions.getTokenDefMap().entrySet().stream()
        .filter(entry -> entry.getValue().equals("'" + keyword + "'"))
        .findFirst()
        .orElseThrow()
        .getKey();
  }
}
