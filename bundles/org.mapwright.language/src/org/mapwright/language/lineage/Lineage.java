package org.mapwright.language.lineage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Selects;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Type;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.Let;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Reaction;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.Rule;
import org.mapwright.model.Select;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TargetField;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;

/**
 * The flows of a project: from source columns through views, external fields, lets and
 * relationships to target fields. What only chooses rows, or is only shown in an event, is no flow.
 */
public final class Lineage {
  private final Analysis analysis;
  private final Map<Station, List<Flow>> into = new HashMap<>();
  private final Map<Station, List<Flow>> outOf = new HashMap<>();

  /** Takes a model that may have errors, but none of syntax. */
  public Lineage(Analysis analysis) {
    this.analysis = analysis;
    for (WholeMap map : analysis.maps().all()) {
      map.all(View.class).forEach(this::addView);
      map.exports().forEach(this::addMembers);
      map.objects().forEach(this::addMembers);
    }
    analysis.maps().jobs().forEach(job -> job.getMappings().forEach(this::addMembers));
  }

  public List<Flow> into(Station station) {
    return into.getOrDefault(station, List.of());
  }

  public List<Flow> outOf(Station station) {
    return outOf.getOrDefault(station, List.of());
  }

  /** The source columns, constants, parameters and value sets that a value is made from. */
  public List<Station> origins(Station station) {
    return Streams.stream(
            Traverser.<Station>forGraph(next -> into(next).stream().map(Flow::from).toList())
                .depthFirstPreOrder(station))
        .filter(found -> into(found).isEmpty() && !found.equals(station))
        .toList();
  }

  private void addView(View view) {
    List<Shape.Output> columns = analysis.shapes().of(view).outputs();
    if (!columns.isEmpty()) {
      Selects.of(view).forEach(select -> addSelect(select, columns));
    }
  }

  private void addSelect(Select select, List<Shape.Output> columns) {
    List<Shape.Output> selected = analysis.shapes().selected(select);
    for (int i = 0; i < Math.min(selected.size(), columns.size()); i++) {
      Shape.Output output = selected.get(i);
      Station column = new Station(columns.get(i).value(), Selects.view(select));
      if (output.item() instanceof ViewColumn item) {
        add(item.getValue(), column);
      } else {
        add(
            new Flow(
                column(output.from(), output.value()),
                column,
                requireNonNull(output.item()),
                List.of()));
      }
    }
  }

  private void addMembers(EObject owner) {
    for (EObject member : owner.eContents()) {
      if (member instanceof Delivery) {
        addMembers(member);
      } else if (member instanceof Assignment assignment
          && Models.resolved(assignment.getTarget())) {
        add(assignment.getValue(), Station.of(assignment.getTarget()));
      } else if (member instanceof Let let) {
        add(let.getValue(), Station.of(let));
      } else if (member instanceof Relationship relationship) {
        add(relationship, Station.of(relationship));
      }
    }
  }

  private void add(EObject via, Station to) {
    Set<Station> inputs = new LinkedHashSet<>();
    Set<Routine> rules = new LinkedHashSet<>();
    collect(via, inputs, rules);
    inputs.forEach(from -> add(new Flow(from, to, via, List.copyOf(rules))));
  }

  private void add(Flow flow) {
    into.computeIfAbsent(flow.to(), key -> new ArrayList<>()).add(flow);
    outOf.computeIfAbsent(flow.from(), key -> new ArrayList<>()).add(flow);
  }

  private void collect(EObject part, Set<Station> inputs, Set<Routine> rules) {
    if (part instanceof Reaction) {
      return;
    }
    part.eContents().forEach(inner -> collect(inner, inputs, rules));
    if (part instanceof Reference || part instanceof Access) {
      input((Expression) part).ifPresent(inputs::add);
    } else if (part instanceof LookupRule lookup && Models.resolved(lookup.getColumn())) {
      inputs.add(Station.of(lookup.getColumn()));
    } else if (part instanceof Call call
        && isOwn(call.getRoutine())
        && rules.add(call.getRoutine())) {
      collect(call.getRoutine(), inputs, rules);
    }
  }

  private static boolean isOwn(@Nullable EObject element) {
    return element != null && !element.eIsProxy() && !StandardLibrary.holds(element);
  }

  private Optional<Station> input(Expression name) {
    Value value = Models.named(name);
    // What an element has already is no origin, and would lead in a circle.
    if (value == null
        || !isOwn(value)
        || value instanceof TargetField
        || Models.around(Rule.class, value) != null) {
      return Optional.empty();
    }
    if (name.eContainer() instanceof Access && !(value instanceof Relationship)) {
      return Optional.empty();
    }
    return Optional.of(
        value instanceof Column || value instanceof ViewColumn
            ? column(holder(name), value)
            : Station.of(value));
  }

  private @Nullable EObject holder(Expression column) {
    if (Models.around(TableMapping.class, column) != null) {
      return Jobs.tableOf(column).orElse(null);
    }
    if (column instanceof Access access) {
      return analysis.types().of(access.getReceiver()) instanceof Type.RowOf row
          ? row.holder()
          : null;
    }
    return analysis.shapes().holders((Reference) column).stream().findFirst().orElse(null);
  }

  private static Station column(@Nullable EObject holder, Value column) {
    RowSource source = holder instanceof ViewSource read ? read.getSource() : null;
    if (holder instanceof Export export) {
      source = Models.sourced(export).getSource();
    } else if (holder instanceof JoinedTable table) {
      source = table.getSource();
    }
    return new Station(column, source instanceof View view ? view : null);
  }
}
