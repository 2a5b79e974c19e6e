package org.mapwright.runtime.engine;

import java.util.List;
import java.util.function.Function;

/** What both kinds of map have. */
public interface MapEngine {
  String name();

  Function<Context, Rules> rules();

  List<Parameter> parameters();

  List<ValueSet> valueSets();

  List<GeneratedKey> generatedKeys();

  List<EventType> events();

  List<Total> totals();
}
