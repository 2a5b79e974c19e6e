package org.mapwright.language.ide.syntax;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.EnumLiteralDeclaration;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.MwStandaloneSetup;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Token.Sort;

/** The grammar as a network of steps. */
final class Automaton {
  static final Automaton LANGUAGE =
      new Automaton(MwStandaloneSetup.injector().getInstance(IGrammarAccess.class).getGrammar());

  private record Shape(String example, Predicate<Token> fits) {}

  private final Grammar grammar;
  private final Set<String> namelike;
  private final Map<String, Shape> tokenRules;
  private final Map<String, Step> entries = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();

  private Automaton(Grammar grammar) {
    this.grammar = grammar;
    namelike =
        GrammarUtil.containedKeywords(GrammarUtil.findRuleForName(grammar, "Name")).stream()
            .map(Keyword::getValue)
            .collect(Collectors.toSet());
    tokenRules =
        Map.of(
            "Name", new Shape(Terminal.NAME, this::isName),
            "ID", new Shape(Terminal.NAME, token -> token.sort() == Sort.NAME),
            "STRING", new Shape("\"\"", token -> token.sort() == Sort.TEXT),
            "DATE", new Shape("#1", token -> token.sort() == Sort.DATE && !token.is("#")),
            "Number", new Shape("1", token -> token.sort() == Sort.NUMBER),
            "INT",
                new Shape(
                    "1", token -> token.sort() == Sort.NUMBER && !token.text().contains(".")));
    GrammarUtil.allParserRules(grammar).forEach(this::entry);
    boolean shortened = true;
    while (shortened) {
      shortened = false;
      for (Step step : steps) {
        shortened |= step.shorten();
      }
    }
  }

  boolean isName(Token token) {
    return token.sort() == Sort.NAME || namelike.contains(token.text());
  }

  Step start(String rule) {
    return entry(GrammarUtil.findRuleForName(grammar, rule));
  }

  private Step entry(AbstractRule rule) {
    Step entry = entries.get(rule.getName());
    if (entry == null) {
      entry = step(null, null);
      entries.put(rule.getName(), entry);
      entry.next.add(repeated(rule.getAlternatives(), step(null, null)));
    }
    return entry;
  }

  private Step repeated(AbstractElement element, Step next) {
    if (element.getCardinality() == null) {
      return once(element, next);
    }
    Step fork = step(null, null);
    Step body = once(element, GrammarUtil.isMultipleCardinality(element) ? fork : next);
    fork.next.addAll(List.of(next, body));
    return GrammarUtil.isOptionalCardinality(element) ? fork : body;
  }

  private Step once(AbstractElement element, Step next) {
    if (element instanceof Keyword keyword) {
      String word = keyword.getValue();
      return reading(new Shape(word, token -> token.is(word)), element, next);
    }
    if (element instanceof RuleCall call) {
      Shape shape = tokenRules.get(call.getRule().getName());
      return shape == null ? step(null, entry(call.getRule()), next) : reading(shape, call, next);
    }
    if (element instanceof Alternatives alternatives) {
      return step(
          null,
          null,
          alternatives.getElements().stream().map(one -> repeated(one, next)).toArray(Step[]::new));
    }
    Step first = next;
    for (AbstractElement part : Lists.reverse(sequence(element))) {
      first = repeated(part, first);
    }
    return first;
  }

  private static List<AbstractElement> sequence(AbstractElement element) {
    if (element instanceof Assignment assignment) {
      return List.of(assignment.getTerminal());
    }
    if (element instanceof CrossReference reference) {
      return List.of(reference.getTerminal());
    }
    if (element instanceof EnumLiteralDeclaration literal) {
      return List.of(literal.getLiteral());
    }
    return element instanceof Group group ? group.getElements() : List.of();
  }

  private Step reading(Shape shape, AbstractElement element, Step next) {
    EReference reference =
        element.eContainer() instanceof CrossReference link ? GrammarUtil.getReference(link) : null;
    String rule = GrammarUtil.containingRule(element).getName();
    return step(new Terminal(shape.example(), shape.fits(), rule, reference), null, next);
  }

  private Step step(@Nullable Terminal terminal, @Nullable Step callee, Step... next) {
    Step step = new Step(terminal, callee);
    step.next.addAll(List.of(next));
    steps.add(step);
    return step;
  }
}
