package org.mapwright.runtime.director;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.value.Values;

/**
 * Finds the roots that deliver certain rows, for those who know only what the target calls them.
 */
public final class Owners implements Watch {
  private final String owner;
  private final @Nullable String field;
  private final Set<String> wanted;
  private final Map<String, Set<Root>> found = new HashMap<>();

  /** A root object, with its key as events spell it. */
  public record Root(String type, String key) {}

  /** Looks for rows in which a field has one of these values, as the output files spell it. */
  public static Owners byField(String structure, String field, Set<String> values) {
    return new Owners(structure, field, values);
  }

  /** Looks for the roots of a type that have one of these keys. */
  public static Owners byKey(String type, Set<String> keys) {
    return new Owners(type, null, keys);
  }

  private Owners(String owner, @Nullable String field, Set<String> wanted) {
    this.owner = owner;
    this.field = field;
    this.wanted = wanted;
  }

  @Override
  public boolean wants(Item root) {
    return false;
  }

  @Override
  public void delivered(Item root) {
    if (field != null) {
      look(root, root);
    } else if (root.getType().name().equals(owner) && wanted.contains(Values.key(root.getKey()))) {
      note(Values.key(root.getKey()), root);
    }
  }

  private void look(Item root, Item item) {
    if (item.isDropped() || item.isOutOfScope()) {
      return;
    }
    for (Row row = item.getFirstRow(); row != null; row = row.next()) {
      int at =
          row.structure().name().equals(owner) ? row.structure().fieldNames().indexOf(field) : -1;
      if (at >= 0 && wanted.contains(Values.text(row.get(at)))) {
        note(Values.text(row.get(at)), root);
      }
    }
    item.getChildren().forEach(child -> look(root, child));
  }

  private synchronized void note(String value, Item root) {
    found
        .computeIfAbsent(value, any -> new HashSet<>())
        .add(new Root(root.getType().name(), Values.key(root.getKey())));
  }

  public synchronized Set<Root> of(String value) {
    return found.getOrDefault(value, Set.of());
  }
}
