package org.mapwright.connectors.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Structure;

/** Puts outlets after those that they refer to, and finds where circles can be opened. */
final class LoadOrder {
  private final Dialect dialect;
  private final Map<Outlet, List<Need>> needs = new LinkedHashMap<>();
  private final List<Outlet> sorted;

  /**
   * A reference to an outlet.
   *
   * @param deferred whether it is checked only once all tables have their rows
   * @param optional the fields that, left null, suspend it
   */
  private record Need(Outlet to, boolean deferred, List<Integer> optional) {
    boolean isFirm() {
      return !deferred && optional.isEmpty();
    }
  }

  /** {@code declared} gives the structures that the map has one refer to. */
  LoadOrder(
      Dialect dialect,
      Catalog catalog,
      Collection<Outlet> outlets,
      Function<Structure, List<Structure>> declared)
      throws SQLException {
    this.dialect = dialect;
    for (Outlet outlet : outlets) {
      List<Need> own = new ArrayList<>();
      if (outlet instanceof TableOutlet table) {
        catalog.links(table.name()).forEach(link -> own.addAll(needs(table, link, outlets)));
      }
      // The database knows nothing of what procedures need, or fill.
      outlets.stream()
          .filter(other -> outlet instanceof ProcedureOutlet || other instanceof ProcedureOutlet)
          .filter(other -> declared.apply(outlet.structure()).contains(other.structure()))
          .forEach(other -> own.add(new Need(other, false, List.of())));
      needs.put(outlet, own);
    }
    // In a circle, the references that cannot wait decide.
    sorted = after(after(outlets, it -> needed(it, need -> true)), it -> needed(it, Need::isFirm));
  }

  private List<Need> needs(TableOutlet table, Catalog.Link link, Collection<Outlet> outlets) {
    return outlets.stream()
        .filter(other -> other instanceof TableOutlet && other.name().equals(link.to()))
        .map(
            other ->
                new Need(
                    other, link.deferrable() && dialect.defers(), table.optional(link.columns())))
        .toList();
  }

  private List<Outlet> needed(Outlet outlet, Predicate<Need> counts) {
    return requireNonNull(needs.get(outlet)).stream().filter(counts).map(Need::to).toList();
  }

  static <T> List<T> after(Collection<T> things, Function<T, List<T>> needs) {
    return Lists.newArrayList(Traverser.<T>forGraph(needs::apply).depthFirstPostOrder(things));
  }

  List<Outlet> sorted() {
    return sorted;
  }

  private Stream<Need> circular(Outlet outlet) {
    return requireNonNull(needs.get(outlet)).stream()
        .filter(need -> sorted.indexOf(need.to) >= sorted.indexOf(outlet));
  }

  /** The fields that {@link Stage#OPEN} leaves null. */
  Set<Integer> late(Outlet outlet) {
    return circular(outlet)
        .flatMap(need -> need.optional.stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Whole rows stand no chance if a table must have rows of a later one at once. */
  Stage firstStage() {
    boolean open =
        sorted.stream()
            .anyMatch(
                outlet ->
                    circular(outlet)
                        .anyMatch(it -> !it.to.equals(outlet) && !it.deferred && !it.isFirm()));
    return open ? Stage.OPEN : Stage.WHOLE;
  }
}
