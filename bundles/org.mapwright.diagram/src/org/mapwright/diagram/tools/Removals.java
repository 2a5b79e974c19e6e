package org.mapwright.diagram.tools;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.diagram.Elements;
import org.mapwright.diagram.Link;
import org.mapwright.diagram.Sort;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.MapPart;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.runtime.value.Refusal;

/** Deletes. What still uses a deleted value stays, and shows an error. */
record Removals(Bench bench) {
  Change element(EObject element) {
    if (element instanceof MapPart || element instanceof ViewColumn) {
      throw new Refusal("delete this in the text");
    }
    List<Edit> edits =
        Stream.concat(Stream.of(element), suppliers(element)).map(this::remove).toList();
    return new Change("Delete " + Elements.name(element), edits);
  }

  /** With the empty line above it, if that would be left before another, or before a brace. */
  private Edit remove(EObject element) {
    Span span = bench.edits().remove(element).span();
    Lines lines = bench.model().lines(span.file());
    int above = lines.start(Math.max(0, lines.lineOf(span.offset()) - 1));
    String below = lines.text().substring(span.end(), lines.end(lines.lineOf(span.end()))).strip();
    boolean spare =
        lines.text().substring(above, span.offset()).isBlank()
            && (below.isEmpty() || below.equals("}"));
    return new Edit(spare ? Span.between(span.file(), above, span.end()) : span, "");
  }

  private Stream<? extends EObject> suppliers(EObject element) {
    if (element instanceof BusinessObject object) {
      return bench.exports(object).stream();
    }
    return bench.elements().objects().stream()
        .flatMap(object -> Coverage.blocks(object).stream())
        .flatMap(
            block ->
                block instanceof Delivery delivery && delivery.getStructure() == element
                    ? Stream.of(block)
                    : Stream.ofNullable(Coverage.assignments(block).get(element)));
  }

  Change link(Link link) {
    EObject maker = bench.editable(link.item().id());
    if (link.item().sort() == Sort.CONTAINS || maker instanceof View) {
      throw new Refusal(
          "this link follows from the text of " + Elements.name(maker) + "; edit or delete that");
    }
    if (link.item().sort() == Sort.FLOW && link.to().box().equals(link.item().id())) {
      throw new Refusal("the rule uses this value; edit the rule, or delete it");
    }
    return element(maker);
  }
}
