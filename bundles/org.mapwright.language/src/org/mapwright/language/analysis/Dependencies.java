package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.mapwright.model.Access;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.Named;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.Rule;
import org.mapwright.model.Value;

/** What the values of one hierarchy need of each other, and so when each can be computed. */
public final class Dependencies {
  private final Order<Named> order;

  /**
   * For each value and rule, the lists of children and the context values that it needs, at any
   * remove.
   */
  private final Map<Named, Set<Value>> reach = new HashMap<>();

  Dependencies(BusinessObject root, Analysis analysis) {
    List<Named> values =
        Models.within(Named.class, root).stream().filter(Dependencies::isComputed).toList();
    Order<Rule> rules = analysis.maps().of(root).ruleOrder();
    order =
        new Order<>(
            values,
            value ->
                reads(value, false).stream()
                    .filter(
                        read ->
                            isComputed(read)
                                && !(read instanceof Rule rule && rules.isInCycle(rule)))
                    .toList());
    Map<Named, List<Named>> readers = new HashMap<>();
    for (Named value : order.sorted()) {
      reads(value, true)
          .forEach(read -> readers.computeIfAbsent(read, key -> new ArrayList<>()).add(value));
    }
    for (Named source : readers.keySet()) {
      if (source instanceof BusinessObject || source instanceof Builtin) {
        spread((Value) source, readers);
      }
    }
  }

  private static boolean isComputed(Named value) {
    return (value instanceof Let && value.eContainer() instanceof BusinessObject)
        || value instanceof Relationship
        || value instanceof Rule;
  }

  private void spread(Value source, Map<Named, List<Named>> readers) {
    Deque<Named> open = new ArrayDeque<>(List.of(source));
    while (!open.isEmpty()) {
      for (Named reader : readers.getOrDefault(open.remove(), List.of())) {
        if (reach.computeIfAbsent(reader, key -> new HashSet<>()).add(source)) {
          open.add(reader);
        }
      }
    }
  }

  /** What an element names in its own root; with {@code ofPrevious}, also of the sibling before. */
  private static Set<Named> reads(EObject element, boolean ofPrevious) {
    Set<Named> reads = new LinkedHashSet<>();
    for (Expression expression : Models.within(Expression.class, element)) {
      List<Value> path =
          expression instanceof Access access ? Models.path(access.getReceiver()) : List.of();
      boolean elsewhere =
          path.stream()
              .anyMatch(
                  step ->
                      step instanceof Relationship
                          || (!ofPrevious && Models.isBuiltin(step, "previous")));
      Named read = expression instanceof Call call ? call.getRoutine() : Models.named(expression);
      if (read != null && !read.eIsProxy() && !elsewhere) {
        reads.add(read);
      }
      if (expression instanceof Call call && call.isRunning()) {
        reads.add(requireNonNull(Analysis.of(element).library().builtins().get("previous")));
      }
    }
    return reads;
  }

  private Stream<Named> reached(EObject element) {
    return reads(element, true).stream()
        .flatMap(
            read -> Stream.concat(Stream.of(read), reach.getOrDefault(read, Set.of()).stream()));
  }

  public List<Named> cycleFrom(Named value) {
    return order.cycleFrom(value);
  }

  /**
   * Whether part of a child needs a list that is complete only after that child: its siblings, say.
   */
  public boolean isLate(EObject part, BusinessObject child) {
    return !Models.isRoot(child)
        && reached(part)
            .anyMatch(
                read ->
                    read instanceof BusinessObject list
                        && (list == child || !EcoreUtil.isAncestor(child, list)));
  }

  /** Whether part of a child needs its place among its siblings. */
  public boolean needsPosition(EObject part, BusinessObject child) {
    Set<EObject> seen = new HashSet<>(List.of(part));
    Deque<EObject> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      EObject next = open.remove();
      if (Models.within(Reference.class, next).stream()
              .map(Reference::getValue)
              .anyMatch(Dependencies::isPositional)
          || Models.within(Call.class, next).stream().anyMatch(Call::isRunning)) {
        return true;
      }
      reads(next, true).stream()
          .filter(read -> read.eContainer() == child && isComputed(read) && seen.add(read))
          .forEach(open::add);
    }
    return false;
  }

  private static boolean isPositional(Value value) {
    return Models.isBuiltin(value, "position") || Models.isBuiltin(value, "previous");
  }
}
