package org.mapwright.runtime.drift;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.DataType;

/**
 * How one table may differ from its declaration in this run.
 *
 * @param types of the declared columns, by the names that a header has for them
 * @param isDestination whether rows go into it
 */
public record Healing(
    String table,
    Map<String, DataType> types,
    MatchRules rules,
    boolean isDestination,
    DriftLog log) {

  public static Healing ofSource(MatchRules rules, Source.Table table, DriftLog log) {
    Map<String, DataType> types = new HashMap<>();
    for (Column column : table.columns()) {
      types.put(Objects.requireNonNullElse(column.position().path(), column.name()), column.type());
    }
    return new Healing(table.name(), types, rules.on(table.name()), false, log);
  }

  public static Healing ofDestination(MapEngine map, Structure structure, DriftLog log) {
    Map<String, DataType> types = new HashMap<>();
    for (int i = 0; i < structure.width(); i++) {
      types.put(structure.field(i).name(), structure.field(i).type());
    }
    return new Healing(structure.name(), types, map.matching().on(structure.name()), true, log);
  }

  public void note(String change) {
    log.add(table, change);
  }
}
