package org.mapwright.language.ide.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Likeness;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Declaration;
import org.mapwright.model.Delivery;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Routine;
import org.mapwright.model.Test;
import org.mapwright.model.TopLevel;
import org.mapwright.model.Variable;

/** The outline of a file, and the search for a name in a project. */
public final class Symbols {
  private static final int MOST_FOUND = 500;

  private Symbols() {}

  public static List<Symbol> outline(LiveModel model, String file) {
    List<Symbol> outline = new ArrayList<>();
    List<Piece> pieces = model.pieces(file);
    for (int i = 0; i < pieces.size(); i++) {
      int end = i + 1;
      while (end < pieces.size() && pieces.get(end).slice().head().length() > 0) {
        end++;
      }
      for (TopLevel block : pieces.get(i).all(TopLevel.class)) {
        outline.add(block(block, pieces.subList(i + 1, end)));
      }
      i = end - 1;
    }
    return outline;
  }

  private static Symbol block(TopLevel block, List<Piece> members) {
    if (members.isEmpty()) {
      return symbol(block);
    }
    Span head = Piece.spanOf(block);
    return new Symbol(
        label(block),
        Role.MAP,
        Descriptions.detail(block),
        Span.between(
            head.file(), head.offset(), members.get(members.size() - 1).slice().body().end()),
        Piece.nameOf(block),
        members.stream()
            .flatMap(piece -> piece.declarations().stream())
            .map(Symbols::symbol)
            .toList());
  }

  private static Symbol symbol(EObject element) {
    List<Symbol> children =
        element instanceof Routine || element instanceof Event
            ? List.of()
            : element.eContents().stream().filter(Symbols::isListed).map(Symbols::symbol).toList();
    return symbol(element, Descriptions.detail(element), children);
  }

  private static Symbol symbol(EObject element, String detail, List<Symbol> children) {
    Span span = Piece.spanOf(element);
    Span selection =
        element instanceof Named ? Piece.nameOf(element) : new Span(span.file(), span.offset(), 0);
    return new Symbol(label(element), Role.of(element), detail, span, selection, children);
  }

  private static boolean isListed(EObject element) {
    return element instanceof Named named
        ? named.getName() != null
        : Role.of(element) != Role.UNKNOWN;
  }

  private static String label(EObject element) {
    if (element instanceof Export) {
      return "export " + Descriptions.written(element, MapwrightPackage.Literals.EXPORT__OBJECT);
    }
    if (element instanceof Delivery) {
      return "deliver "
          + Descriptions.written(element, MapwrightPackage.Literals.DELIVERY__STRUCTURE);
    }
    if (element instanceof Test test) {
      return "test " + Words.quote(test.getTitle());
    }
    return element instanceof Named named ? named.getName() : "library";
  }

  public static List<Symbol> search(LiveModel model, String query) {
    return model.pieces().stream()
        .flatMap(piece -> piece.all(Named.class).stream())
        .filter(named -> named.getName() != null && !(named instanceof Variable))
        .filter(named -> Likeness.of(named.getName(), query) != Likeness.NONE)
        .sorted(
            Comparator.<Named, Likeness>comparing(named -> Likeness.of(named.getName(), query))
                .thenComparing(named -> !(named instanceof Declaration)))
        .limit(MOST_FOUND)
        .map(named -> symbol(named, Descriptions.owner(named), List.of()))
        .toList();
  }
}
