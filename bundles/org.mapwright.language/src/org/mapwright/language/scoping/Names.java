package org.mapwright.language.scoping;

import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * The names that can stand at one place.
 *
 * @param what their kind, for messages
 * @param layers the nearest first
 * @param complete false if an error elsewhere hides some, so that an unknown name is no new error
 */
public record Names(String what, List<Map<String, ? extends EObject>> layers, boolean complete) {
  static final Names UNKNOWN = new Names("name", List.of(), false);

  static Names of(String what, Map<String, ? extends EObject> layer) {
    return new Names(what, List.of(layer), true);
  }

  public @Nullable EObject find(String name) {
    for (Map<String, ? extends EObject> layer : layers) {
      EObject found = layer.get(name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  public List<String> all() {
    return layers.stream().flatMap(layer -> layer.keySet().stream()).distinct().toList();
  }
}
