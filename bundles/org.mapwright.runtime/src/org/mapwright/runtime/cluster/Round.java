package org.mapwright.runtime.cluster;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.PartFile;

/**
 * What the tasks of one attempt to map all roots must know of the tasks before them.
 *
 * @param duplicates the parts that hold keys which earlier attempts have found twice
 * @param broken those that hold the references which lead nowhere
 * @param related for each type that is complete and that others are related to, the parts that hold
 *     its roots
 */
record Round(
    int attempt, List<Parts> duplicates, List<Parts> broken, Map<String, List<Parts>> related)
    implements Serializable {
  static final Round FIRST = new Round(0, List.of(), List.of(), Map.of());

  /** The files that so many tasks have written under one name. */
  record Parts(String name, int tasks) implements Serializable {
    void read(Assignment assignment, java.util.function.ObjIntConsumer<Bytes> action) {
      for (int task = 0; task < tasks; task++) {
        PartFile.read(assignment.part(name, task), action);
      }
    }
  }

  Round with(ObjectType type, List<Parts> roots) {
    Map<String, List<Parts>> more = new HashMap<>(related);
    more.put(type.name(), roots);
    return new Round(attempt, duplicates, broken, more);
  }

  Round afterDuplicates(Parts found) {
    return new Round(
        attempt + 1,
        Stream.concat(duplicates.stream(), Stream.of(found)).toList(),
        broken,
        Map.of());
  }

  Round afterBroken(Parts found) {
    return new Round(
        attempt + 1,
        duplicates,
        Stream.concat(broken.stream(), Stream.of(found)).toList(),
        Map.of());
  }
}
