package org.mapwright.runtime.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.engine.ValueSet;

/** What a test gives and expects. */
final class Scenario implements MapTest.Steps {
  record Expectation(Place place, List<String> flags, MapTest.Evaluation evaluation) {}

  record Fired(Place place, String code, @Nullable String key) {}

  final Map<String, String> settings = new HashMap<>();

  @SuppressWarnings("IdentityHashMapUsage") // It is handed on as a Map.
  final Map<ValueSet, Consumer<ValueSet.Filler>> valueSets = new IdentityHashMap<>();

  final List<MapTest.Rows> tables = new ArrayList<>();
  final List<MapTest.Given> roots = new ArrayList<>();
  final List<Expectation> expectations = new ArrayList<>();
  final List<MapTest.Rows> deliveries = new ArrayList<>();
  final List<Fired> events = new ArrayList<>();

  @Override
  public void set(String parameter, String value) {
    settings.put(parameter, value);
  }

  @Override
  public void givenValueSet(ValueSet set, MapTest.Rows rows) {
    valueSets.merge(
        set,
        filler ->
            rows.cells()
                .forEach(
                    cells -> filler.row(rows.place().line(), spread(rows, cells, set.columns()))),
        Consumer::andThen);
  }

  /** A cell for each of the columns; null for those that the test leaves out. */
  static @Nullable String[] spread(
      MapTest.Rows rows, List<@Nullable String> cells, List<Column> columns) {
    @Nullable String[] all = new String[columns.size()];
    for (int i = 0; i < all.length; i++) {
      int given = rows.columns().indexOf(columns.get(i).name());
      all[i] = given < 0 ? null : cells.get(given);
    }
    return all;
  }

  @Override
  public void givenTable(MapTest.Rows rows) {
    tables.add(rows);
  }

  @Override
  public void given(MapTest.Given root) {
    roots.add(root);
  }

  @Override
  public void expect(Place place, List<String> flags, MapTest.Evaluation evaluation) {
    expectations.add(new Expectation(place, flags, evaluation));
  }

  @Override
  public void delivers(MapTest.Rows rows) {
    deliveries.add(rows);
  }

  @Override
  public void fires(Place place, String code, @Nullable String key) {
    events.add(new Fired(place, code, key));
  }

  /** Whether the test is about objects, and not only about rules. */
  boolean migrates() {
    return !(tables.isEmpty() && roots.isEmpty() && deliveries.isEmpty() && events.isEmpty());
  }
}
