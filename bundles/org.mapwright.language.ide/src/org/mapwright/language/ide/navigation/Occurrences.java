package org.mapwright.language.ide.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.checks.EventChecks;
import org.mapwright.language.ide.live.Link;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Occurrence.Form;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Event;
import org.mapwright.model.MapPart;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Message;
import org.mapwright.model.Named;
import org.mapwright.model.Total;
import org.mapwright.model.Variable;

/** Finds where names are written. */
public final class Occurrences {
  private Occurrences() {}

  /** The name that a caret touches. */
  public static Optional<Occurrence> at(LiveModel model, String file, int offset) {
    return model.pieces(new Span(file, offset, 0)).stream()
        .flatMap(piece -> in(piece).stream())
        .filter(found -> found.span().touches(offset))
        .findFirst();
  }

  /** All that stand for an element, in the order of files and lines. */
  public static List<Occurrence> of(LiveModel model, Named element) {
    Object identity = identity(element);
    return model.pieces().stream()
        .filter(piece -> piece.mentions(element.getName()))
        .filter(piece -> !(element instanceof MapPart) || piece.slice().head().length() == 0)
        .flatMap(piece -> in(piece).stream())
        .filter(found -> identity.equals(identity(found.target())))
        .toList();
  }

  /** The names in a range, known or not. */
  public static List<NameUse> uses(LiveModel model, Span range) {
    List<NameUse> uses = new ArrayList<>();
    for (Piece piece : model.pieces(range)) {
      in(piece).stream()
          .filter(found -> found.form() != Form.PLACEHOLDER)
          .forEach(found -> uses.add(found.use()));
      piece.links().stream()
          .filter(link -> link.target().isEmpty())
          .forEach(link -> uses.add(new NameUse(piece.span(link.node()), Role.UNKNOWN, false)));
    }
    uses.removeIf(use -> use.span().length() == 0 || !use.span().touches(range));
    uses.sort(Comparator.comparingInt(use -> use.span().offset()));
    return uses;
  }

  /** The blocks of one map are one thing, as are the two sides of a control total. */
  private static Object identity(Named element) {
    if (element instanceof MapPart) {
      return List.of(element.eClass(), element.getName());
    }
    if (element instanceof Total) {
      Maps maps = Analysis.of(element).maps();
      WholeMap target = maps.targetOf(maps.of(element));
      return target == null ? element : List.of(target, element.getName());
    }
    return element;
  }

  private static List<Occurrence> in(Piece piece) {
    List<Occurrence> found = new ArrayList<>();
    for (Named named : piece.all(Named.class)) {
      if (named.getName() != null) {
        found.add(new Occurrence(Piece.nameOf(named), named, Form.DECLARATION));
      }
      if (named instanceof Event event) {
        event.getMessages().forEach(message -> placeholders(piece, event, message, found));
      }
    }
    for (Link link : piece.links()) {
      link.target()
          .ifPresent(
              target -> found.add(new Occurrence(piece.span(link.node()), target, Form.REFERENCE)));
    }
    found.sort(Comparator.comparingInt(occurrence -> occurrence.span().offset()));
    return found;
  }

  private static void placeholders(
      Piece piece, Event event, Message message, List<Occurrence> found) {
    INode text =
        NodeModelUtils.findNodesForFeature(message, MapwrightPackage.Literals.MESSAGE__TEXT).get(0);
    Span span = piece.span(text);
    Map<String, Variable> parameters = Models.byName(event.getParameters());
    for (MatchResult brace : EventChecks.BRACES.matcher(text.getText()).results().toList()) {
      Variable parameter = parameters.get(brace.group(1));
      if (parameter != null) {
        Span name = new Span(span.file(), span.offset() + brace.start(1), brace.group(1).length());
        found.add(new Occurrence(name, parameter, Form.PLACEHOLDER));
      }
    }
  }
}
