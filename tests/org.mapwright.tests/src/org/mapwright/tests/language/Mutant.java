package org.mapwright.tests.language;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Expression;
import org.mapwright.model.Named;

/**
 * A sound project with one mistake.
 *
 * @param description the place and the change
 */
record Mutant(Kind kind, String description, Map<String, String> files) {
  enum Kind {
    MISSPELT_USE,
    MISSPELT_DECLARATION,
    DELETED_TOKEN,
    OTHER_TYPE,
    OTHER_NAME,
    OTHER_EXPRESSION
  }

  private static final List<String> TYPES =
      List.of("text", "integer", "decimal", "date", "timestamp", "boolean");

  /** What becomes of an expression A, with another one B. */
  private static final List<String> FORMS =
      List.of(
          "B",
          "B",
          "(A)",
          "null",
          "-A",
          "A + B",
          "A = B",
          "A otherwise B",
          "A.B",
          "previous.A",
          "parent.A",
          "sum(A)",
          "count(A)",
          "count(* where B)",
          "running max(A)",
          "required(A)",
          "round(A, B)",
          "if B is null then A else B",
          "case A when B then A end");

  /** Some of each kind for each token. */
  static List<Mutant> all(Map<String, String> sound, Random random) {
    List<Mutant> mutants = new ArrayList<>();
    sound.forEach(
        (file, text) -> {
          List<ILeafNode> tokens = new ArrayList<>();
          Cases.parse(text).getParseResult().getRootNode().getLeafNodes().forEach(tokens::add);
          tokens.removeIf(ILeafNode::isHidden);
          List<String> names =
              tokens.stream().filter(Mutant::isUse).map(ILeafNode::getText).distinct().toList();
          List<INode> expressions =
              Models.within(Expression.class, Cases.parse(text).getContents().get(0)).stream()
                  .<INode>map(NodeModelUtils::findActualNodeFor)
                  .toList();
          for (int i = 0; i < expressions.size(); i++) {
            INode near =
                expressions.get(Math.floorMod(i + random.nextInt(60) - 30, expressions.size()));
            String other =
                FORMS
                    .get(random.nextInt(FORMS.size()))
                    .replace("A", "\0")
                    .replace("B", NodeModelUtils.getTokenText(near))
                    .replace("\0", NodeModelUtils.getTokenText(expressions.get(i)));
            mutants.add(of(Kind.OTHER_EXPRESSION, sound, file, expressions.get(i), other));
          }
          for (ILeafNode token : tokens) {
            changes(token, names, random)
                .forEach((kind, other) -> mutants.add(of(kind, sound, file, token, other)));
          }
        });
    return mutants;
  }

  private static Map<Kind, String> changes(ILeafNode token, List<String> names, Random random) {
    Map<Kind, String> changes = new EnumMap<>(Map.of(Kind.DELETED_TOKEN, " "));
    String misspelt = token.getText().replaceFirst("(\\w)(`?)$", "$1q$2");
    if (isUse(token)) {
      changes.put(Kind.MISSPELT_USE, misspelt);
      if (TYPES.contains(token.getText())) {
        changes.put(Kind.OTHER_TYPE, TYPES.get(random.nextInt(TYPES.size())));
      } else {
        changes.put(Kind.OTHER_NAME, names.get(random.nextInt(names.size())));
      }
    } else if (token.getSemanticElement() instanceof Named named
        && token.getText().equals(named.getName())) {
      changes.put(Kind.MISSPELT_DECLARATION, misspelt);
    }
    return changes;
  }

  private static boolean isUse(ILeafNode token) {
    return token.getGrammarElement() instanceof CrossReference
        || token.getParent().getGrammarElement() instanceof CrossReference;
  }

  private static Mutant of(
      Kind kind, Map<String, String> sound, String file, INode token, String other) {
    Map<String, String> files = new TreeMap<>(sound);
    files.put(
        file,
        new StringBuilder(requireNonNull(sound.get(file)))
            .replace(token.getOffset(), token.getEndOffset(), other)
            .toString());
    return new Mutant(
        kind,
        file
            + ":"
            + token.getStartLine()
            + ": "
            + NodeModelUtils.getTokenText(token)
            + " -> "
            + other,
        files);
  }

  List<Finding> errors() {
    return new Workspace(files).check().stream().filter(Finding::error).toList();
  }

  @Override
  public String toString() {
    return description;
  }
}
