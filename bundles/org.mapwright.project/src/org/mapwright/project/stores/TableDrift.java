package org.mapwright.project.stores;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.text.MapNames;
import org.mapwright.discovery.text.TableText;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Occurrences;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.matching.Alignment;
import org.mapwright.matching.Conversion;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Matches;
import org.mapwright.matching.Pair;
import org.mapwright.model.Column;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Matching;
import org.mapwright.model.PairRule;
import org.mapwright.model.RowSource;
import org.mapwright.model.Store;
import org.mapwright.model.Table;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Compares one declared table or structure with the real one, and edits it to follow. */
final class TableDrift {
  private final Draft draft;
  private final DataStore.Holder holder;
  private final String name;
  private final DiscoveredTable real;
  private final List<StoreReport.Difference> differences = new ArrayList<>();

  /** {@code name} is that of the table or structure. */
  TableDrift(Draft draft, DataStore.Holder holder, String name, DiscoveredTable real) {
    this.draft = draft;
    this.holder = holder;
    this.name = name;
    this.real = real;
  }

  /** Each edit replaces part of the model, so elements are looked up anew each time. */
  private RowSource declared() {
    return requireNonNull(holder.in(draft.model().analysis()).named(RowSource.class).get(name));
  }

  private List<TypedValue> columns() {
    return Models.only(TypedValue.class, declared().eContents()).stream()
        .filter(it -> !(it instanceof Column column && column.getExcluded() != null))
        .toList();
  }

  private TypedValue column(String label) {
    return columns().stream()
        .filter(it -> Discovered.field(it).name().equals(label))
        .findFirst()
        .orElseThrow();
  }

  /**
   * @param judgesCells whether the cells of a data file may change a declared type
   */
  List<StoreReport.Difference> follow(MatchRules rules, boolean judgesCells) {
    List<Field> declared = columns().stream().map(Discovered::field).toList();
    // Types are compared below, once it is known which columns belong together.
    Alignment alignment =
        Alignment.of(
            Fields.named(name, real.columns().stream().map(DiscoveredColumn::name).toList()),
            Fields.named(name, declared.stream().map(Field::name).toList()),
            rules.on(name));
    alignment.setAside().forEach(it -> differences.add(Draft.remark(name, it)));
    for (int i = 0; i < declared.size(); i++) {
      int partner = alignment.partners().get(i);
      if (partner >= 0 && (judgesCells || !Discovered.isInferred(real))) {
        retype(declared.get(i).name(), real.columns().get(partner));
      }
    }
    alignment.renamed().forEach(this::rename);
    List<DiscoveredColumn> added = alignment.added().stream().map(real.columns()::get).toList();
    int before = columns().size();
    alignment.gone().forEach(gap -> remove(gap, !added.isEmpty()));
    if (columns().size() + alignment.gone().size() == before) {
      add(added);
    } else {
      // It may be the missing one under a new name, so it is not declared beside it.
      added.forEach(it -> differences.add(Draft.open(name, it.name() + " is new")));
    }
    if (alignment.isReordered()) {
      differences.add(Draft.remark(name, "the columns are in another order, which needs no edit"));
    }
    return differences;
  }

  private void rename(Pair pair) {
    String now = pair.source().name();
    String was = pair.target().name();
    differences.add(
        draft.attempt(
            name,
            was + " is now " + now + " (" + pair.figure() + ": " + pair.reason() + ")",
            model ->
                Stream.concat(
                        renaming(column(was), now).stream(),
                        pinsOf(was).map(new Edits(model)::remove))
                    .toList()));
  }

  /** They have done their work once the column has its new name. */
  private Stream<PairRule> pinsOf(String column) {
    return holder.in(draft.model().analysis()).all(Matching.class).stream()
        .flatMap(block -> Models.only(PairRule.class, block.getRules()).stream())
        .filter(
            it ->
                it.isPinned()
                    && name.equalsIgnoreCase(it.getTable())
                    && column.equalsIgnoreCase(it.getTarget()));
  }

  private List<Edit> renaming(TypedValue column, String now) {
    if (column instanceof Column it && it.getPath() != null) {
      return List.of(new Edit(clause(it, Literals.COLUMN__PATH), Words.quote(now)));
    }
    if (!MapNames.usable(now).equals(now) && column instanceof Column it) {
      EStructuralFeature last =
          it.getFormat() == null ? Literals.TYPED_VALUE__TYPE : Literals.FILE_COLUMN__FORMAT;
      Span before = clause(it, last);
      return List.of(Edit.insert(before.file(), before.end(), " path " + Words.quote(now)));
    }
    return Occurrences.of(draft.model(), column).stream()
        .map(use -> new Edit(use.span(), Words.spell(MapNames.usable(now))))
        .toList();
  }

  private static Span clause(EObject element, EStructuralFeature feature) {
    return Piece.holding(element)
        .orElseThrow()
        .span(NodeModelUtils.findNodesForFeature(element, feature).get(0));
  }

  /** What a store declares is used by its copies, which name no columns. */
  private void remove(Matches.Gap gap, boolean mayBeRenamed) {
    String label = gap.target().name();
    String message = label + " is gone" + gap.describe().substring(label.length());
    if (Occurrences.of(draft.model(), column(label)).size() > 1
        || (mayBeRenamed && holder.sort() == Store.class)) {
      differences.add(Draft.open(name, message + "; pin its successor, or change the map"));
      return;
    }
    differences.add(
        draft.attempt(
            name,
            message,
            model -> {
              Edits edits = new Edits(model);
              String comment = Models.documentation(column(label)).replaceAll("\\s+", " ");
              // What someone wrote about it stays.
              return comment.isEmpty()
                  ? List.of(edits.remove(column(label)))
                  : List.of(
                      edits.document(column(label), ""),
                      edits.replace(
                          column(label),
                          "/* " + label.replace("*/", "* /") + " is gone. " + comment + " */"));
            }));
  }

  private void add(List<DiscoveredColumn> added) {
    if (added.isEmpty()) {
      return;
    }
    List<String> lines = new ArrayList<>();
    for (DiscoveredColumn column : added) {
      DiscoveredColumn typed =
          Discovered.isInferred(real) ? column.withType(Discovered.loose(column.type())) : column;
      lines.add(
          declared() instanceof Table
              ? TableText.column(real, typed)
              : Words.spell(MapNames.usable(column.name())) + ": " + typed.type());
    }
    String names = added.stream().map(DiscoveredColumn::name).collect(Collectors.joining(", "));
    differences.add(
        draft.attempt(
            name,
            names + (added.size() == 1 ? " is new" : " are new"),
            model -> List.of(new Edits(model).addMembers(declared(), lines))));
  }

  private void retype(String label, DiscoveredColumn now) {
    DataType was = Discovered.typeOf(column(label));
    if (was == null || !hasChanged(column(label), was, now)) {
      return;
    }
    DataType type =
        (Discovered.isInferred(real) ? roomy(was, now) : now.type()).optional(was.isOptional());
    String pattern = now.format().isEmpty() ? "" : " format " + Words.quote(now.format());
    differences.add(
        draft.attempt(
            name,
            label + " is now " + type.word() + pattern + ", and was " + was.word(),
            model -> {
              TypedValue column = column(label);
              Span span = Piece.spanOf(column.getType());
              int end =
                  column instanceof Column it && it.getFormat() != null
                      ? clause(it, Literals.FILE_COLUMN__FORMAT).end()
                      : span.end();
              return List.of(
                  new Edit(
                      Span.between(span.file(), span.offset(), end),
                      type + (column instanceof Column ? pattern : "")));
            }));
  }

  /** A sample never makes a type smaller: it keeps its size if only the format has changed. */
  private static DataType roomy(DataType was, DiscoveredColumn now) {
    Format format = Format.of(now.type().kind(), now.format());
    boolean holds =
        was.kind() == now.type().kind()
            && now.samples().stream().allMatch(cell -> fits(cell, format, was));
    return holds ? was : Discovered.loose(now.type());
  }

  private boolean hasChanged(TypedValue declared, DataType was, DiscoveredColumn now) {
    if (Discovered.isInferred(real)) {
      return declared instanceof Column column && isOutgrown(column, was, now);
    }
    if (holder.sort() == Store.class) {
      return !was.word().equals(now.type().word());
    }
    if (declared instanceof Column) {
      // A map may be stricter than a column without a size, and may read numbers from a text.
      boolean sized = now.type().size() != DataType.ANY || now.type().kind() != was.kind();
      boolean parsed = now.type().kind() == Kind.TEXT && was.kind() != Kind.TEXT;
      return sized && !parsed && !Conversion.between(now.type(), was).isLossless();
    }
    return !Conversion.between(was, now.type()).isLossless();
  }

  /** A few bad cells are for a run to report. Only if most are bad has the column changed. */
  private boolean isOutgrown(Column column, DataType was, DiscoveredColumn now) {
    Format format = Format.of(was.kind(), Layouts.pattern(column));
    List<String> misfits = now.samples().stream().filter(cell -> !fits(cell, format, was)).toList();
    boolean most = 2 * misfits.size() > now.samples().size();
    if (!most && !misfits.isEmpty()) {
      differences.add(
          Draft.remark(
              name,
              "some cells of "
                  + column.getName()
                  + " do not fit its declaration, such as "
                  + Values.brief(misfits.get(0))));
    }
    return most;
  }

  private static boolean fits(String cell, Format format, DataType type) {
    try {
      type.optional().fit(format.read(cell));
      return true;
    } catch (Failure e) {
      return false;
    }
  }
}
