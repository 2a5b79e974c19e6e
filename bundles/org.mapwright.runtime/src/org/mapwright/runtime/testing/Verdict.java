package org.mapwright.runtime.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.director.Migration;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Rules;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Values;

/** Compares what happened with what a test expects. */
final class Verdict {
  final List<String> failures = new ArrayList<>();

  private final List<EventRecord> events = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();

  void evaluate(Scenario.Expectation expectation, Context context, Rules rules) {
    Set<String> raised = new TreeSet<>();
    List<String> actual = new ArrayList<>();
    MapTest.Probe probe =
        new MapTest.Probe() {
          @Override
          public void raised(String flag) {
            raised.add(flag);
          }

          @Override
          public <T> @Nullable T actual(@Nullable T value) {
            actual.add(Values.literal(value));
            return value;
          }
        };
    boolean[] held = {false};
    List<Event> fired =
        context.detached(
            "the expression",
            expectation.place(),
            () -> held[0] = holds(expectation, rules, probe));
    if (context.grantNewKeys()) {
      evaluate(expectation, context, rules);
      return;
    }
    Set<String> expected = new TreeSet<>(expectation.flags());
    if (!fired.isEmpty()) {
      fired.forEach(
          event ->
              fail(
                  expectation.place(),
                  event.type().code()
                      + " fired: "
                      + event.type().message("en", event.arguments())));
    } else if (!raised.equals(expected)) {
      fail(
          expectation.place(),
          "expected " + flags(expected) + " to be raised, but got " + flags(raised));
    } else if (!held[0]) {
      fail(
          expectation.place(),
          "the condition is false" + (actual.isEmpty() ? "" : "; the value is " + actual.get(0)));
    }
  }

  private static boolean holds(Scenario.Expectation expectation, Rules rules, MapTest.Probe probe) {
    try {
      return Boolean.TRUE.equals(expectation.evaluation().holds(rules, probe));
    } catch (Rules.Ended e) {
      return true; // A flag left no value. Whether it was expected is judged by the flags.
    }
  }

  private static String flags(Set<String> flags) {
    return flags.isEmpty() ? "no flag" : String.join(" and ", flags);
  }

  void compare(Scenario scenario, Migration.Result result, Place test) {
    for (Migration.Kept kept : result.kept()) {
      events.addAll(kept.events());
      if (kept.fate() == Fate.DELIVERED) {
        kept.root().forEachKeptRow((item, row) -> rows.add(row));
      }
    }
    rows.removeIf(row -> row.structure().isShared());
    rows.addAll(result.elements());
    events.addAll(result.rowEvents());
    scenario.deliveries.forEach(this::compare);
    scenario.events.stream()
        .sorted(Comparator.comparing(fired -> fired.key() == null))
        .forEach(this::tickOff);
    events.forEach(
        event ->
            fail(
                test, "unexpected event for " + event.object() + " " + event.key() + ": " + event));
    if (!scenario.tables.isEmpty() && scenario.roots.isEmpty()) {
      result
          .reconciliation()
          .differences()
          .forEach(difference -> fail(test, "does not reconcile: " + difference));
    }
  }

  private void compare(MapTest.Rows expected) {
    List<List<@Nullable Object>> actual = new ArrayList<>();
    List<Integer> fields = List.of();
    Structure structure = null;
    for (Row row : rows) {
      if (row.structure().name().equals(expected.name())) {
        structure = row.structure();
        fields = expected.columns().stream().map(structure.fieldNames()::indexOf).toList();
        actual.add(fields.stream().map(row::get).toList());
      }
    }
    if (structure == null
        ? expected.cells().isEmpty()
        : same(expected, actual, structure, fields)) {
      return;
    }
    fail(
        expected.place(),
        expected.name()
            + " ("
            + String.join(", ", expected.columns())
            + ") differs\n  expected "
            + listing(expected.cells())
            + "\n  but got  "
            + listing(actual));
  }

  private static boolean same(
      MapTest.Rows expected,
      List<List<@Nullable Object>> actual,
      Structure structure,
      List<Integer> fields) {
    boolean same = actual.size() == expected.cells().size();
    for (int row = 0; same && row < actual.size(); row++) {
      for (int i = 0; i < fields.size(); i++) {
        String cell = expected.cells().get(row).get(i);
        Object value =
            cell == null
                ? null
                : Format.of(structure.field(fields.get(i)).type().kind(), Format.STANDARD)
                    .read(cell);
        same &= Values.compare(value, actual.get(row).get(i)) == 0;
      }
    }
    return same;
  }

  private static String listing(List<? extends List<?>> rows) {
    return rows.isEmpty()
        ? "no rows"
        : rows.stream()
            .map(
                row ->
                    row.stream()
                        .map(cell -> cell == null ? "null" : Values.text(cell))
                        .collect(Collectors.joining(", ", "(", ")")))
            .collect(Collectors.joining("\n           "));
  }

  private void tickOff(Scenario.Fired expected) {
    for (Iterator<EventRecord> open = events.iterator(); open.hasNext(); ) {
      EventRecord event = open.next();
      if (event.type().code().equals(expected.code())
          && (expected.key() == null || expected.key().equals(event.key()))) {
        open.remove();
        return;
      }
    }
    fail(
        expected.place(),
        expected.code()
            + " did not fire"
            + (expected.key() == null ? "" : " for " + expected.key()));
  }

  void fail(Place place, String message) {
    failures.add(place + ": " + message);
  }
}
