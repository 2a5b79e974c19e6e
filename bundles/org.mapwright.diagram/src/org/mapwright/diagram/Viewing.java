package org.mapwright.diagram;

import com.google.common.collect.Sets;
import java.util.Map;
import java.util.Set;

/**
 * Which diagram is wanted, and how much of it.
 *
 * @param focus the id of an object; empty for the whole project
 * @param children whether those of the object in focus belong to the focus
 * @param structures whether a hierarchy shows what its objects deliver
 * @param toggled the ids of the objects that are shown the other way than {@code detail} says
 * @param counts by the names of objects
 */
public record Viewing(
    Diagram.Kind kind,
    String focus,
    boolean children,
    boolean structures,
    Detail detail,
    Set<String> toggled,
    Map<String, Box.Counts> counts) {
  /** Whether objects show their fields. */
  public enum Detail {
    /** As long as there are few enough to be read. */
    FITTING,
    FIELDS,
    NAMES
  }

  public static Viewing of(Diagram.Kind kind) {
    return new Viewing(kind, "", true, true, Detail.FITTING, Set.of(), Map.of());
  }

  public Viewing as(Diagram.Kind other) {
    return new Viewing(other, focus, children, structures, detail, toggled, counts);
  }

  public Viewing on(String object, boolean withChildren) {
    return new Viewing(kind, object, withChildren, structures, detail, Set.of(), counts);
  }

  public Viewing withStructures(boolean shown) {
    return new Viewing(kind, focus, children, shown, detail, toggled, counts);
  }

  public Viewing with(Detail wanted) {
    return new Viewing(kind, focus, children, structures, wanted, Set.of(), counts);
  }

  public Viewing with(Map<String, Box.Counts> run) {
    return new Viewing(kind, focus, children, structures, detail, toggled, run);
  }

  public Viewing toggle(String object) {
    Set<String> next = Set.copyOf(Sets.symmetricDifference(toggled, Set.of(object)));
    return new Viewing(kind, focus, children, structures, detail, next, counts);
  }
}
