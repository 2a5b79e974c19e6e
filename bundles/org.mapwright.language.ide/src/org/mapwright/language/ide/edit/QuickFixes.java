package org.mapwright.language.ide.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.Link;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.matching.Suggestions;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Likeness;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Column;
import org.mapwright.model.Export;
import org.mapwright.model.Named;
import org.mapwright.model.Table;
import org.mapwright.model.TypedValue;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;
import org.mapwright.runtime.value.Spelling;

/** The changes that would settle a finding. */
public final class QuickFixes {
  /** Stands for a value that only the user knows. It is unknown, so that it cannot be forgotten. */
  private static final String OPEN = "TODO";

  private final LiveModel model;
  private final Edits edits;
  private final Function<Analysis, List<Problem>> missingJava;
  private final Function<Named, Optional<Edit>> stubs;

  public QuickFixes(
      LiveModel model,
      Function<Analysis, List<Problem>> missingJava,
      Function<Named, Optional<Edit>> stubs) {
    this.model = model;
    this.edits = new Edits(model);
    this.missingJava = missingJava;
    this.stubs = stubs;
  }

  public List<Change> at(Span range) {
    List<Change> fixes = new ArrayList<>();
    for (Marker marker : Findings.of(model, model.pieces(range))) {
      if (marker.span().touches(range)) {
        model
            .pieceAt(range.file(), marker.span().offset())
            .filter(piece -> !piece.isBroken())
            .ifPresent(piece -> fixes.addAll(fixes(marker, piece)));
      }
    }
    for (Problem problem : missingJava.apply(model.analysis())) {
      if (problem.element() instanceof Named named && Piece.nameOf(named).touches(range)) {
        stubs
            .apply(named)
            .ifPresent(
                stub -> fixes.add(new Change("Write the Java stub of " + named.getName(), stub)));
      }
    }
    return fixes.stream().distinct().toList();
  }

  private List<Change> fixes(Marker marker, Piece piece) {
    EObject element = piece.elementAt(marker.span().offset()).orElseThrow();
    return switch (marker.finding().code()) {
      case UNKNOWN_NAME -> unknownName(piece, marker.span());
      case UNHANDLED_FLAG -> new ReactionFixes(model).react(element);
      case UNASSIGNED_FIELD, UNASSIGNED_OPTIONAL, UNEXPORTED_FIELD -> assign(element);
      case UNMAPPED_COLUMN -> exclude((Column) element);
      default -> List.of();
    };
  }

  private List<Change> unknownName(Piece piece, Span span) {
    List<Change> fixes = new ArrayList<>();
    for (Link link : piece.links()) {
      if (piece.span(link.node()).equals(span)) {
        Spelling.nearest(link.name(), link.scope().all())
            .ifPresent(
                near ->
                    fixes.add(new Change("Change to " + near, new Edit(span, Words.spell(near)))));
        if (link.owner() instanceof UserResponse response) {
          fixes.add(new ReactionFixes(model).createEvent(link.name(), response));
        }
      }
    }
    return fixes;
  }

  private List<Change> assign(EObject block) {
    List<TypedValue> open = Coverage.open(block);
    List<Value> values =
        Models.only(
            Value.class, (block instanceof Export ? block : block.eContainer()).eContents());
    if (block instanceof Export) {
      values.addAll(model.analysis().shapes().of(block).values().values());
    }
    List<Change> fixes = new ArrayList<>();
    String verb = block instanceof Export ? "Export the missing external" : "Assign the missing";
    fixes.add(assign(verb + " fields", block, open, field -> namesake(field, values)));
    List<TypedValue> optional =
        open.stream().filter(field -> field.getType().isOptional()).toList();
    if (!optional.isEmpty()) {
      fixes.add(
          assign("Leave the missing optional fields empty", block, optional, field -> "null"));
    }
    fixes.addAll(new Suggestions(model, block).fixes());
    return fixes;
  }

  private Change assign(
      String title, EObject block, List<TypedValue> fields, Function<TypedValue, String> value) {
    return new Change(
        title,
        edits.addMembers(
            block,
            fields.stream()
                .map(field -> Descriptions.spelling(field) + " = " + value.apply(field))
                .toList()));
  }

  /** Only a value of the same name: a guess that passes the checks would go unnoticed. */
  private static String namesake(TypedValue field, List<Value> values) {
    return values.stream()
        .filter(value -> value instanceof TypedValue || value instanceof ViewColumn)
        .filter(value -> Likeness.same(value.getName(), field.getName()))
        .findFirst()
        .map(Descriptions::spelling)
        .orElse(OPEN);
  }

  private List<Change> exclude(Column column) {
    List<Column> unused =
        ((Table) column.eContainer())
            .getColumns().stream()
                .filter(
                    other -> other.getExcluded() == null && !model.analysis().usage().isUsed(other))
                .toList();
    if (!unused.contains(column)) {
      return List.of();
    }
    Function<Column, Edit> exclusion =
        it -> edits.append(it, " excluded \"Not needed in the target\"");
    Change one = new Change("Exclude " + column.getName(), exclusion.apply(column));
    return unused.size() == 1
        ? List.of(one)
        : List.of(
            one,
            new Change(
                "Exclude all " + unused.size() + " unmapped columns",
                unused.stream().map(exclusion).toList()));
  }
}
