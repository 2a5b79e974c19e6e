package org.mapwright.language.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.model.Block;
import org.mapwright.model.MapFile;
import org.mapwright.model.MapPart;
import org.mapwright.model.MapwrightPackage.Literals;

/** Where the members of a file start, and which of its brackets are spread over lines. */
final class Outline {
  private static final int LONGEST_INLINE_BLOCK = 100;

  private static final Set<EReference> ONE_PER_LINE =
      Set.of(
          Literals.MAP_FILE__ELEMENTS,
          Literals.MAP_PART__DECLARATIONS,
          Literals.JOB__SETTINGS,
          Literals.JOB__FILES,
          Literals.JOB__MAPPINGS,
          Literals.TABLE_MAPPING__ASSIGNMENTS,
          Literals.JOB__DESTINATIONS,
          Literals.DESTINATION__ROUTES,
          Literals.DATABASE__OPTIONS,
          Literals.JOB__COPIES,
          Literals.COPY__RULES,
          Literals.MATCHING__RULES,
          Literals.VALUE_SET__ROWS,
          Literals.EVENT__MESSAGES,
          Literals.STRUCTURE__FIELDS,
          Literals.STRUCTURE__CONSTRAINTS,
          Literals.BUSINESS_OBJECT__MEMBERS,
          Literals.DELIVERY__ASSIGNMENTS,
          Literals.DELIVERY__HIDDEN_KEYS,
          Literals.TABLE__COLUMNS,
          Literals.EXPORT__MEMBERS,
          Literals.TEST__STEPS,
          Literals.ROWS_STEP__ROWS,
          Literals.GIVEN_OBJECT__ASSIGNMENTS,
          Literals.GIVEN_OBJECT__CHILDREN,
          Literals.BLOCK__STATEMENTS,
          Literals.LIBRARY__SECTIONS,
          Literals.SECTION__ENTRIES);

  private static final Set<String> JOB_OPTIONS =
      Set.of(
          "description",
          "tags",
          "target",
          "tables",
          "fields",
          "after",
          "keep",
          "run",
          "input",
          "output",
          "keys",
          "language",
          "tolerate");

  /** A bracket whose other end is still to come. */
  private static final class Open {
    final Token token;
    final int start;
    int members;
    boolean spread;

    Open(Token token, int start) {
      this.token = token;
      this.start = start;
    }
  }

  private final Map<Integer, EObject> members = new HashMap<>();
  private final Set<Token> spread = new HashSet<>();
  private final Set<EObject> withBlock = new HashSet<>();

  Outline(EObject file, List<Token> tokens) {
    file.eAllContents()
        .forEachRemaining(
            element -> {
              if (ONE_PER_LINE.contains(element.eContainmentFeature())) {
                members.put(start(element), element);
              }
            });
    Deque<Open> open = new ArrayDeque<>(List.of(new Open(tokens.get(0), 0)));
    int width = 0;
    for (Token token : tokens) {
      Open around = open.element();
      around.spread |= token.breaks() > 0 || token.text().contains("\n");
      around.members += startsMember(token) ? 1 : 0;
      width += token.text().length() + 1;
      if (token.opens()) {
        open.push(new Open(token, width));
      } else if (token.closes()) {
        open.pop();
        open.element().spread |= close(around, width);
      }
    }
  }

  private boolean close(Open bracket, int end) {
    boolean block = bracket.token.is("{");
    if (bracket.spread
        || (block && (bracket.members > 1 || end - bracket.start > LONGEST_INLINE_BLOCK))) {
      spread.add(bracket.token);
      if (block) {
        withBlock.add(owner(bracket.token));
      }
      return true;
    }
    return false;
  }

  static int start(EObject element) {
    return NodeModelUtils.findActualNodeFor(element).getOffset();
  }

  /** The declaration or statement that a brace, or an {@code else}, is part of. */
  static EObject owner(Token token) {
    EObject element = NodeModelUtils.findActualSemanticObjectFor(token.leaf());
    return element instanceof Block && !(element.eContainer() instanceof Block)
        ? element.eContainer()
        : element;
  }

  boolean startsMember(Token token) {
    return members.containsKey(token.offset())
        || (token.rule().equals("Destination") && token.is("*"))
        || (token.rule().equals("Store") && token.is("rescan"))
        || (token.rule().equals("Job") && JOB_OPTIONS.contains(token.text()));
  }

  boolean startsDeclaration(Token token) {
    EObject member = members.get(token.offset());
    return member != null
        && (member.eContainer() instanceof MapPart || member.eContainer() instanceof MapFile);
  }

  /** Whether the member that starts here has a block of several lines. */
  boolean startsBlockMember(Token token) {
    return withBlock.contains(members.get(token.offset()));
  }

  boolean isSpread(Token opening) {
    return spread.contains(opening);
  }
}
