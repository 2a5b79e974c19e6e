package org.mapwright.language;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.model.Assignment;
import org.mapwright.model.Let;
import org.mapwright.model.Statement;
import org.mapwright.model.Validation;

/**
 * Layout means nothing to the parser, which so notices some slips far from where they are. Once a
 * file is known to be wrong, its layout tells what the author meant.
 */
final class LayoutHints {
  /** A slip, and the token to mark. */
  record Hint(INode place, String message, String help) {}

  private record Brace(ILeafNode token, int indent) {}

  /** A line that starts as an assignment does. */
  private static final Pattern ASSIGNS =
      Pattern.compile("\\n([ \\t]*)(`[^`\\n]+`|[\\p{L}\\d_]+)? *=(?!=)");

  private LayoutHints() {}

  /** If a closing brace is missing: the first block that, by its indent, ends without one. */
  static Optional<Hint> unclosedBlock(ICompositeNode root) {
    List<ILeafNode> tokens = new ArrayList<>();
    root.getLeafNodes().forEach(tokens::add);
    tokens.removeIf(token -> token.isHidden() && !token.getText().matches("[{}]"));
    if (count(tokens, "{") <= count(tokens, "}")) {
      return Optional.empty();
    }
    Deque<Brace> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      ILeafNode token = tokens.get(i);
      if (!open.isEmpty() && leaves(open.element(), token)) {
        break;
      }
      if (token.getText().equals("}")) {
        open.poll();
      } else if (token.getText().equals("{")) {
        int indent = indent(token);
        // Where members stand no deeper than the heading, their indent tells nothing.
        boolean flat = i + 1 < tokens.size() && isFlat(token, tokens.get(i + 1));
        open.push(new Brace(token, flat ? -1 : indent));
      }
    }
    return Optional.ofNullable(open.peek())
        .map(brace -> new Hint(brace.token(), "this `{` is not closed", "end the block with `}`"));
  }

  private static long count(List<ILeafNode> tokens, String text) {
    return tokens.stream().filter(token -> token.getText().equals(text)).count();
  }

  private static boolean isFlat(ILeafNode brace, ILeafNode next) {
    return next.getTotalStartLine() > brace.getTotalStartLine() && indent(next) <= indent(brace);
  }

  private static boolean leaves(Brace brace, ILeafNode token) {
    return token.getTotalStartLine() > brace.token().getTotalStartLine()
        && indent(token) + (token.getText().equals("}") ? 1 : 0) <= brace.indent();
  }

  /** That of the line on which a node starts. */
  private static int indent(INode node) {
    String text = node.getRootNode().getText();
    int start = text.lastIndexOf('\n', node.getOffset()) + 1;
    int end = start;
    while (end < node.getOffset() && Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end - start;
  }

  /** Whether an error lies in a line that lacks a part, and so took the next for a comparison. */
  static Optional<Hint> runOnLine(ICompositeNode root, int offset) {
    EObject member =
        NodeModelUtils.findActualSemanticObjectFor(
            NodeModelUtils.findLeafNodeAtOffset(root, offset));
    while (member != null && !(member instanceof Statement)) {
      member = member.eContainer();
    }
    if (!(member instanceof Assignment || member instanceof Let || member instanceof Validation)) {
      return Optional.empty();
    }
    INode node = NodeModelUtils.findActualNodeFor(member);
    Matcher line = ASSIGNS.matcher(root.getText()).region(node.getOffset(), node.getEndOffset());
    while (line.find()) {
      if (line.group(2) == null) {
        INode sign = NodeModelUtils.findLeafNodeAtOffset(root, line.end() - 1);
        return Optional.of(new Hint(sign, "a name is missing before `=`", "write `field = value`"));
      }
      if (line.group(1).length() == indent(node)) {
        return Optional.of(
            new Hint(
                node,
                "this line is not complete, so the next is read as part of it",
                "add what is missing at its end"));
      }
    }
    return Optional.empty();
  }
}
