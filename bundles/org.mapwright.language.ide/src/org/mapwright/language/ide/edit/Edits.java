package org.mapwright.language.ide.edit;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.MapPart;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/**
 * The edits that others are made of. They keep comments, indentation and the file's line breaks.
 * Each refuses to touch a declaration with a syntax error, whose model may lack some of its text.
 */
public final class Edits {
  private static final String INDENT = "  ";

  private final LiveModel model;

  public Edits(LiveModel model) {
    this.model = model;
  }

  /**
   * Demands that what a user typed is one whole instance of a rule of the grammar, so that it
   * cannot spill into the text around it.
   *
   * @param what such as "an expression"
   * @return the text without blanks at its ends
   */
  public static String require(String rule, String what, String typed) {
    return require("", rule, what, typed);
  }

  /** The same, for a text that is to stand after another. */
  public static String require(String before, String rule, String what, String typed) {
    List<Token> tokens = Tokenizer.tokens(typed);
    if (!Reading.of(rule).after(Tokenizer.codeAfter(before, typed)).isComplete()
        || tokens.get(tokens.size() - 1).isComment()) {
      throw new Refusal("`" + Values.brief(typed.strip()) + "` is not " + what);
    }
    return typed.strip();
  }

  /** Where an element is written, if it may be edited. */
  public Span place(EObject element) {
    Span span = Piece.spanOf(element);
    if (Piece.holding(element).orElseThrow().isBroken()) {
      throw new Refusal(
          span.file()
              + ":"
              + Models.line(element)
              + ": correct the syntax error in this declaration first");
    }
    return span;
  }

  /** Takes the text with its indentation, as {@link LiveModel#text} gives it. */
  public Edit replace(EObject element, String text) {
    Span span = place(element);
    String lines = text.replaceAll("\r?\n", model.lines(span.file()).separator());
    return Edit.between(span.file(), span.offset(), model.text(element), lines);
  }

  public Edit prepend(EObject element, String text) {
    Span span = place(element);
    return Edit.insert(span.file(), span.offset(), indented(span, "", text));
  }

  public Edit append(EObject element, String text) {
    Span span = place(element);
    return Edit.insert(span.file(), span.end(), indented(span, "", text));
  }

  /** Adds lines at the end of an element that ends with a brace. Not for a map itself. */
  public Edit addMembers(EObject owner, List<String> members) {
    Span span = place(owner);
    Lines lines = model.lines(span.file());
    int brace = span.end() - 1;
    int end = span.offset() + lines.text().substring(span.offset(), brace).stripTrailing().length();
    String added = indented(span, step(span), "\n" + String.join("\n", members));
    return lines.before(brace).isBlank()
        ? Edit.insert(span.file(), lines.end(lines.lineOf(end)), added)
        : new Edit(Span.between(span.file(), end, brace), added + indented(span, "", "\n"));
  }

  /** Adds lines below an element, and below the comment that ends its line. */
  public Edit addAfter(EObject sibling, String text) {
    Span span = place(sibling);
    Lines lines = model.lines(span.file());
    int end = lines.end(lines.lineOf(span.end()));
    String rest = lines.text().substring(span.end(), end).strip();
    int at = rest.isEmpty() || rest.startsWith("//") ? end : span.end();
    return Edit.insert(span.file(), at, indented(span, "", "\n" + text));
  }

  /** Adds a declaration at the end of a block of a map. */
  public Edit declareIn(MapPart block, String declaration) {
    Span head = place(block);
    int depth = 0;
    for (Token token : Tokenizer.code(model.lines(head.file()).text())) {
      depth += token.offset() < head.offset() ? 0 : token.nesting();
      if (token.offset() > head.offset() && token.is("}") && depth == 0) {
        String before =
            model.lines(head.file()).text().substring(0, token.offset()).stripTrailing();
        String added = indented(head, INDENT, (before.endsWith("{") ? "\n" : "\n\n") + declaration);
        return new Edit(
            Span.between(head.file(), before.length(), token.offset()),
            added + indented(head, "", "\n"));
      }
    }
    throw new Refusal("close the braces of " + block.getName() + " first");
  }

  /** Adds a declaration to a map, above the one that holds an element and above its comments. */
  public Edit declareBefore(EObject element, String declaration) {
    Span holder = place(Piece.holding(element).orElseThrow().declarations().get(0));
    Span body = Piece.holding(element).orElseThrow().slice().body();
    Lines lines = model.lines(body.file());
    int start =
        Tokenizer.tokens(body.in(lines.text())).stream()
            .map(token -> body.offset() + token.offset())
            .filter(offset -> offset == holder.offset() || lines.before(offset).isBlank())
            .findFirst()
            .orElse(holder.offset());
    String text =
        indented(holder, "", declaration) + lines.separator() + indented(holder, "", "\n");
    return Edit.insert(body.file(), start, text);
  }

  /** Removes an element with its documentation, and its lines if nothing else stands on them. */
  public Edit remove(EObject element) {
    Span span = place(element);
    int start = documentation(element).orElse(span).offset();
    return remove(Span.between(span.file(), start, span.end()));
  }

  /** Removes some text, and its lines if nothing else stands on them. */
  public Edit remove(Span span) {
    return new Edit(withLines(model.lines(span.file()), span), "");
  }

  /** Sets an element's documentation comment; a blank text removes it. */
  public Edit document(EObject element, String text) {
    Span span = place(element);
    Lines lines = model.lines(span.file());
    Optional<Span> old = documentation(element);
    if (text.isBlank()) {
      return new Edit(old.map(it -> withLines(lines, it)).orElse(new Span(span.file(), 0, 0)), "");
    }
    // Nothing can escape the end of a comment, so it is parted.
    String comment = "/** " + text.strip().replaceAll("\\s+", " ").replace("*/", "* /") + " */";
    return old.map(it -> Edit.between(it.file(), it.offset(), it.in(lines.text()), comment))
        .orElseGet(
            () -> prepend(element, comment + (lines.before(span.offset()).isBlank() ? "\n" : " ")));
  }

  private static Optional<Span> documentation(EObject element) {
    Span found = null;
    for (ILeafNode leaf : NodeModelUtils.findActualNodeFor(element).getLeafNodes()) {
      if (!leaf.isHidden()) {
        break;
      }
      if (leaf.getText().startsWith("/**")) {
        found = Piece.holding(element).orElseThrow().span(leaf);
      }
    }
    return Optional.ofNullable(found);
  }

  private static Span withLines(Lines lines, Span span) {
    int last = lines.lineOf(span.end());
    String after = lines.text().substring(span.end(), lines.end(last));
    return lines.before(span.offset()).isBlank() && after.isBlank()
        ? Span.between(span.file(), lines.start(lines.lineOf(span.offset())), lines.start(last + 1))
        : Span.between(span.file(), span.offset(), lines.end(last) - after.stripLeading().length());
  }

  /** How much further than a block its first member is indented. */
  private String step(Span block) {
    Lines lines = model.lines(block.file());
    String outer = lines.indentation(block.offset());
    int opening = lines.lineOf(lines.text().indexOf('{', block.offset()));
    String inner = lines.indentation(Math.min(block.end(), lines.start(opening + 1)));
    return inner.length() > outer.length() ? inner.substring(outer.length()) : INDENT;
  }

  private String indented(Span at, String more, String text) {
    Lines lines = model.lines(at.file());
    // An empty line gets no blanks.
    return text.replace("\r\n", "\n")
        .replaceAll("\n(?!\n)", "\n" + lines.indentation(at.offset()) + more)
        .replace("\n", lines.separator());
  }
}
