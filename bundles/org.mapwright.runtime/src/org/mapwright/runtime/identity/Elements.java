package org.mapwright.runtime.identity;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Merge;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.SeenValues;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.store.Scratch;

/**
 * The elements of one attempt. Roots come to them one at a time, in the order of the run, and what
 * a root does to them counts only if it is delivered.
 */
public final class Elements implements AutoCloseable {
  private final Scratch scratch;
  private final SeenValues seen;
  private final Map<Structure, ElementTable> tables = new LinkedHashMap<>();

  /** By the number of the structure: the nearest row above the one that is being merged. */
  private final @Nullable Row[] nearest;

  /** Hears of an element as it stands at the end. */
  @FunctionalInterface
  public interface Visitor {
    /** {@code root} is the number of the first that has come to it. */
    void visit(int root, Row element);
  }

  /** Only if they are {@code traced} can all roots behind an element be named. Closes the file. */
  public Elements(TargetEngine target, Scratch scratch, boolean traced) {
    this.scratch = scratch;
    this.seen = new SeenValues(scratch);
    this.nearest = new Row[target.structures().size()];
    target.roots().stream()
        .flatMap(ObjectType::allMerges)
        .collect(Collectors.groupingBy(Merge::structure, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (structure, merges) ->
                tables.put(structure, new ElementTable(merges, scratch, traced)));
  }

  public static boolean areUsedBy(TargetEngine target) {
    return target.roots().stream().anyMatch(ObjectType::needsOrder);
  }

  public Set<Structure> structures() {
    return tables.keySet();
  }

  public SeenValues seen() {
    return seen;
  }

  /** Adds an element that the target has already. */
  public void hold(Structure structure, List<?> values) {
    table(structure).hold(values);
  }

  /** Takes the rows of a mapped root to their elements, unless it is not to be delivered anyway. */
  public void merge(Item root) {
    if (!root.isOutOfScope() && !root.isRejectedRoot()) {
      Arrays.fill(nearest, null);
      merge(root, root);
    }
  }

  /** An object's own rows go first, and then its children. False once the root is rejected. */
  private boolean merge(Item root, Item item) {
    @Nullable Row[] above = item.getFirstRow() == null ? nearest : nearest.clone();
    for (Row row : item.getRowsAsWritten()) {
      if (place(item, row)) {
        nearest[row.structure().number()] = row;
      } else if (root.isRejectedRoot()) {
        return false;
      }
    }
    for (Item child : item.getChildren()) {
      if (!child.isOutOfScope() && !child.isDropped() && !merge(root, child)) {
        return false;
      }
    }
    System.arraycopy(above, 0, nearest, 0, nearest.length);
    return true;
  }

  private boolean place(Item item, Row row) {
    Merge merge = row.merge();
    if (merge == null) {
      return true;
    }
    int owner = row.structure().sharing().owner();
    return new Identifier(table(row.structure()), merge, row, owner < 0 ? null : nearest[owner])
        .run(item);
  }

  /** Ends the current root. {@code number} counts the delivered ones. */
  public void settle(Fate fate, int number) {
    seen.settle(fate != Fate.REJECTED);
    tables.values().forEach(table -> table.settle(fate == Fate.DELIVERED, number));
  }

  /** Visits the elements that roots have come to, in the order in which they first did. */
  public void forEach(Structure structure, Context context, Visitor visitor) {
    ElementTable table = table(structure);
    table
        .contributions()
        .forEachElement((root, number) -> visitor.visit(root, table.row(number, context)));
  }

  public Contributions contributions(Structure structure) {
    return table(structure).contributions();
  }

  private ElementTable table(Structure structure) {
    return requireNonNull(tables.get(structure));
  }

  @Override
  public void close() {
    scratch.close();
  }
}
