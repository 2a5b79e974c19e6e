package org.mapwright.diagram;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Finding;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;

/** Says of each element what is wrong with it or open, and so turns elements into items. */
final class Marks {
  private final Analysis analysis;
  private final Elements elements;
  private final SetMultimap<EObject, Finding> findings = LinkedHashMultimap.create();
  private final Set<EObject> unmapped = new HashSet<>();
  private int errors;

  Marks(LiveModel model, Elements elements) {
    this.analysis = model.analysis();
    this.elements = elements;
    for (Marker marker : Findings.of(model)) {
      errors += marker.finding().error() ? 1 : 0;
      model
          .pieceAt(marker.span().file(), marker.span().offset())
          .ifPresent(piece -> attach(marker, piece));
    }
    Coverage.of(analysis).forEach(coverage -> unmapped.addAll(coverage.open()));
    unmapped.addAll(elements.undelivered());
  }

  private void attach(Marker marker, Piece piece) {
    // What a syntax error is in has been left out of the model.
    Optional<? extends EObject> place =
        piece.isBroken()
            ? piece.declarations().stream().findFirst()
            : piece.elementAt(marker.span().offset());
    for (EObject at = place.orElse(null); at != null; at = at.eContainer()) {
      findings.put(at, marker.finding());
      if (at instanceof Assignment assignment) {
        findings.put(assignment.getTarget(), marker.finding());
      } else if (at instanceof Export export) {
        findings.put(export.getObject(), marker.finding());
        return;
      } else if (at instanceof BusinessObject) {
        return;
      }
    }
  }

  int errors() {
    return errors;
  }

  Item item(EObject element, Sort sort, String name, String detail) {
    Mark mark = Mark.NONE;
    List<String> notes = new ArrayList<>();
    for (Finding finding : findings.get(element)) {
      mark = mark.or(finding.error() ? Mark.ERROR : Mark.WARNING);
      notes.add(finding.level() + ": " + finding.message());
    }
    if (isUnmapped(element)) {
      mark = mark.or(Mark.UNMAPPED);
      notes.add(
          element instanceof Column
              ? "Nothing reads this column."
              : "Nothing is mapped to this field.");
    } else if (element instanceof Column column && column.getExcluded() != null) {
      mark = mark.or(Mark.EXCLUDED);
      notes.add("Excluded: " + column.getExcluded());
    }
    notes.add(Models.documentation(element));
    return new Item(
        elements.id(element),
        sort,
        name,
        detail,
        mark,
        String.join("\n", notes).strip(),
        Piece.spanOf(element),
        Piece.nameOf(element));
  }

  private boolean isUnmapped(EObject element) {
    // A Target Map that is written before any Source Map has nothing open yet.
    boolean early =
        element instanceof ExternalField
            && analysis.maps().sourcesFor(analysis.maps().of(element)).isEmpty();
    return unmapped.contains(element) && !early;
  }
}
