package org.mapwright.language.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.resource.XtextResource;
import org.jspecify.annotations.Nullable;

/**
 * Lays a file out. Only blanks and line breaks change; lines are never filled or aligned with each
 * other, so that one edit changes one line.
 */
public final class MapFormatter {
  private static final String INDENT = "  ";

  /** The file, a block, a parenthesis or a case. Depths count indents. */
  private static final class Frame {
    final boolean spread;
    final int outer;
    final int inner;
    int continuation;

    Frame(boolean spread, int outer, int inner, int continuation) {
      this.spread = spread;
      this.outer = outer;
      this.inner = inner;
      this.continuation = continuation;
    }
  }

  private final List<Token> tokens;
  private final Outline outline;
  private final String newline;
  private final StringBuilder out = new StringBuilder();
  private final Deque<Frame> frames = new ArrayDeque<>(List.of(new Frame(true, 0, 0, 1)));

  /** For the offset of each token so far, the depth of the line that it went to. */
  private final Map<Integer, Integer> depths = new HashMap<>();

  private final List<Token> comments = new ArrayList<>();
  private @Nullable Token last;
  private int depth;
  private boolean afterBlock;

  private MapFormatter(EObject file, List<Token> tokens, String newline) {
    this.tokens = tokens;
    this.outline = new Outline(file, tokens);
    this.newline = newline;
  }

  /**
   * The formatted text of a file.
   *
   * @throws IllegalArgumentException if it has a syntax error
   */
  public static String format(XtextResource resource) {
    IParseResult parsed = resource.getParseResult();
    if (parsed.hasSyntaxErrors()) {
      throw new IllegalArgumentException(resource.getURI() + " has a syntax error");
    }
    List<Token> tokens = Token.all(parsed.getRootNode());
    String text = parsed.getRootNode().getText();
    String newline = text.startsWith("\r\n", text.indexOf('\n') - 1) ? "\r\n" : "\n";
    return tokens.isEmpty()
        ? ""
        : new MapFormatter(parsed.getRootASTElement(), tokens, newline).text();
  }

  private String text() {
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.isComment()) {
        comments.add(token);
      } else {
        place(token);
        enter(token, tokens.get(Math.min(i + 1, tokens.size() - 1)));
      }
    }
    placeComments(0, false);
    return out + newline;
  }

  private void place(Token token) {
    Frame frame = frames.element();
    int wanted = depthOf(token, frame);
    boolean breaks = breaksBefore(token, frame);
    boolean apart =
        outline.startsDeclaration(token) && (afterBlock || outline.startsBlockMember(token));
    apart = placeComments(token.closes() ? frame.inner : wanted, apart);
    write(token, breaks, wanted, apart);
    depths.put(token.offset(), depth);
    if (outline.startsMember(token)) {
      // The rest of a block's heading must not look like its first member.
      frame.continuation = depth + (outline.startsBlockMember(token) ? 2 : 1);
    }
  }

  private boolean breaksBefore(Token token, Frame frame) {
    if (outline.startsMember(token) || token.isBranch() || (token.closes() && !token.is(")"))) {
      return frame.spread;
    }
    boolean pulledUp = token.is("{") || (token.isElseOfStatement() && afterBlock);
    return token.breaks() > 0 && (!pulledUp || !comments.isEmpty());
  }

  private int depthOf(Token token, Frame frame) {
    if (token.closes()) {
      return frame.outer;
    }
    if (outline.startsMember(token) || token.isBranch()) {
      return frame.inner;
    }
    return token.is("{") || token.isElseOfStatement() ? depthOfOwner(token) : frame.continuation;
  }

  private int depthOfOwner(Token token) {
    return depths.getOrDefault(Outline.start(Outline.owner(token)), depth);
  }

  private void enter(Token token, Token next) {
    afterBlock = false;
    if (token.closes()) {
      afterBlock = frames.pop().spread && token.is("}");
    } else if (token.is("(")) {
      int inner =
          next.breaks() > 0 ? depth + 1 : Math.max(depth + 1, frames.element().continuation);
      frames.push(new Frame(outline.isSpread(token), depth, inner, inner));
    } else if (token.opens()) {
      int outer = token.is("{") ? depthOfOwner(token) : depth;
      frames.push(new Frame(outline.isSpread(token), outer, outer + 1, outer + 2));
    }
  }

  /** A blank line goes above the comments on a declaration. Says whether it is still owed. */
  private boolean placeComments(int wanted, boolean apart) {
    boolean owed = apart;
    for (Token comment : comments) {
      boolean ownLine = comment.breaks() > 0 || last == null;
      write(comment, ownLine, wanted, owed);
      owed &= !ownLine;
    }
    comments.clear();
    return owed;
  }

  private void write(Token token, boolean breaks, int wanted, boolean apart) {
    Token before = last;
    if (before != null && breaks) {
      boolean blank = (apart || token.breaks() > 1) && !before.opens() && !token.closes();
      depth = wanted;
      out.append(newline.repeat(blank ? 2 : 1)).append(INDENT.repeat(depth));
    } else if (before != null && !token.clingsTo(before)) {
      out.append(' ');
    }
    out.append(token.isComment() ? aligned(token.text()) : token.text());
    last = token;
  }

  /** A comment with a star before each line moves as a whole. Any other is left as it is. */
  private String aligned(String comment) {
    return comment.lines().skip(1).allMatch(line -> line.strip().startsWith("*"))
        ? comment.replaceAll("\n[ \t]*", "\n" + INDENT.repeat(depth) + " ")
        : comment;
  }
}
