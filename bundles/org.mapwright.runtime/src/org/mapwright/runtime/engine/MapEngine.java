package org.mapwright.runtime.engine;

import java.util.List;
import java.util.function.Function;
import org.mapwright.runtime.drift.MatchRules;

/** What both kinds of map have. */
public interface MapEngine {
  String name();

  Function<Context, Rules> rules();

  List<Parameter> parameters();

  List<ValueSet> valueSets();

  List<GeneratedKey> generatedKeys();

  List<EventType> events();

  List<Total> totals();

  /** How the real columns may differ from those that the map declares. */
  default MatchRules matching() {
    return MatchRules.NONE;
  }
}
