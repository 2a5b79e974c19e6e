package org.mapwright.language.lowering;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Expression;
import org.mapwright.model.JoinKind;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Reference;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TypedValue;
import org.mapwright.model.ViewColumn;

/**
 * A table mapping as a view and an export. The view does the joins, the filter, the aggregates and
 * the order. All else in the assignments is left to the export, where rules and lookups work.
 */
final class LoweredMapping {
  private static final int LONGEST_NAME = 90;
  private static final Set<String> ADDING = Set.of("sum", "avg", "count");

  private final LoweredTable table;
  private final TableMapping mapping;
  private final Copier copier;
  private final Set<String> groups;

  /** What the view selects, by its text; and the name of the column for each part that it gives. */
  private final Map<String, String> columns = new HashMap<>();

  private final Map<EObject, String> selected = new HashMap<>();
  private final TracedText items = new TracedText();
  private final Set<String> columnNames = new HashSet<>();

  LoweredMapping(LoweredTable table, TableMapping mapping, Copier copier) {
    this.table = table;
    this.mapping = mapping;
    this.copier = copier;
    this.groups = mapping.getGroups().stream().map(Models::text).collect(Collectors.toSet());
  }

  static INode place(TableMapping mapping) {
    return NodeModelUtils.findNodesForFeature(mapping, Literals.TABLE_MAPPING__STRUCTURE).get(0);
  }

  private List<Assignment> assignments() {
    return LoweredTable.assignments(table.job(), mapping);
  }

  /** One table as it is needs no database. */
  private boolean needsView() {
    return mapping.eContents().size() > 1 + mapping.getAssignments().size()
        || assignments().stream()
            .flatMap(each -> Models.within(Call.class, each).stream())
            .anyMatch(LoweredMapping::spansRows);
  }

  /** Writes it, and returns the name of its view or table. */
  String writeTo(TracedText out) {
    JoinedTable first = mapping.getSources().get(0);
    String source;
    if (needsView()) {
      source =
          copier.fresh(table.structure(), table.structure().getName().replace('$', '_') + " rows");
      assignments().forEach(each -> select(each.getValue()));
      out.add(view(source));
    } else {
      source = copier.name(first.getSource());
      assignments().stream()
          .flatMap(each -> Models.within(Access.class, each).stream())
          .filter(LoweredMapping::isColumn)
          .forEach(column -> selected.put(column, Words.spell(column.getValue().getName())));
    }
    out.add(
        "export "
            + Words.spell(table.structure().getName())
            + " from "
            + Words.spell(source)
            + " {\n",
        place(mapping));
    assignments().forEach(each -> out.add(copier.copy(each, selected)).add("\n"));
    Set<TypedValue> open = table.mapped().keySet();
    assignments().forEach(each -> open.remove(each.getTarget()));
    open.forEach(field -> out.add(Words.spell(field.getName()) + " = null\n", place(mapping)));
    out.add("}\n");
    return source;
  }

  private static boolean isColumn(EObject part) {
    return (part instanceof Reference || part instanceof Access)
        && (Models.named(part) instanceof Column || Models.named(part) instanceof ViewColumn);
  }

  /** An aggregate over a value set does not. */
  private static boolean spansRows(Call call) {
    return call.getWindow() != null
        || (Aggregation.isAggregate(call)
            && (call.isStar()
                || Models.within(Expression.class, call).stream()
                    .anyMatch(LoweredMapping::isColumn)));
  }

  private void select(EObject part) {
    if (isColumn(part)
        || (part instanceof Call call && spansRows(call))
        || (part instanceof Expression && groups.contains(Models.text(part)))) {
      selected.put(
          part, columns.computeIfAbsent(Models.text(part), text -> column((Expression) part)));
    } else {
      part.eContents().forEach(this::select);
    }
  }

  /** Events and {@code explain} show its name, so that says what the user wrote. */
  private String column(Expression value) {
    String text =
        (isColumn(value) ? requireNonNull(Models.named(value)).getName() : Models.text(value))
            .replaceAll("[`$\\p{Cntrl}]", "");
    String wanted = text.substring(0, Math.min(text.length(), LONGEST_NAME)).strip();
    String name = wanted;
    for (int number = 2; !columnNames.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + " " + number;
    }
    items
        .add(columns.isEmpty() ? "" : ", ")
        .add(copier.copy(value))
        .add(" as " + Words.spell(name));
    return Words.spell(name);
  }

  private TracedText view(String name) {
    TracedText out =
        new TracedText().add("view " + Words.spell(name) + " = select ", place(mapping));
    out.add(items).add(columns.isEmpty() ? "1 as one" : "");
    for (JoinedTable joined : mapping.getSources()) {
      String kind = joined.getKind() == JoinKind.INNER ? "" : joined.getKind().getName();
      out.add(joined == mapping.getSources().get(0) ? "\nfrom " : "\n" + kind + " join ");
      out.add(
          Words.spell(copier.name(joined.getSource())),
          NodeModelUtils.findNodesForFeature(joined, Literals.JOINED_TABLE__SOURCE).get(0));
      out.add(joined.getName() == null ? "" : " as " + Words.spell(joined.getName()));
      clause(out, " on ", Stream.ofNullable(joined.getCondition()).toList());
    }
    clause(out, "\nwhere ", Stream.ofNullable(mapping.getFilter()).toList());
    clause(out, "\ngroup by ", mapping.getGroups());
    clause(out, "\nhaving ", Stream.ofNullable(mapping.getHaving()).toList());
    clause(out, "\norder by ", mapping.getSortKeys());
    clause(out, "\nlimit ", Stream.ofNullable(mapping.getLimit()).toList());
    return out.add("\n");
  }

  private void clause(TracedText out, String words, List<? extends EObject> parts) {
    for (int i = 0; i < parts.size(); i++) {
      out.add(i == 0 ? words : ", ").add(copier.copy(parts.get(i)));
    }
  }

  /**
   * The positions of the tables whose rows the joins should not repeat: the first one or, where
   * rows are grouped, those whose own columns are added up or counted.
   */
  List<Integer> unrepeated() {
    List<JoinedTable> tables = mapping.getSources();
    if (mapping.isMany()
        || tables.size() == 1
        || tables.stream().anyMatch(joined -> joined.getKind() == JoinKind.CROSS)) {
      return List.of();
    }
    List<Call> aggregates =
        Models.within(Call.class, mapping).stream()
            .filter(call -> call.getWindow() == null && spansRows(call))
            .toList();
    if (aggregates.isEmpty() && groups.isEmpty()) {
      return List.of(0);
    }
    return aggregates.stream()
        .filter(
            call -> ADDING.contains(call.getRoutine().getName()) && !call.getArguments().isEmpty())
        .map(
            call ->
                Models.within(Expression.class, call.getArguments().get(0)).stream()
                    .filter(LoweredMapping::isColumn)
                    .map(this::position)
                    .distinct()
                    .toList())
        .filter(read -> read.size() == 1 && read.get(0) >= 0)
        .map(read -> read.get(0))
        .distinct()
        .sorted()
        .toList();
  }

  private int position(Expression column) {
    return Jobs.tableOf(column).map(mapping.getSources()::indexOf).orElse(-1);
  }
}
