package org.mapwright.runtime.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A test of a map. All cells are in the standard spelling, but for those of a table, which are as
 * in its file.
 *
 * @param source the Source Map that holds the test; null for a test of the Target Map
 * @param steps describes the test
 */
public record MapTest(
    String title,
    Place place,
    TargetEngine target,
    @Nullable ExportEngine source,
    Consumer<Steps> steps) {
  /** An object as a Source Map would export it; {@code fields} are by slot. */
  public record Given(ObjectType type, Map<Integer, String> fields, List<Given> children) {}

  /** Rows with some of a table's columns. */
  public record Rows(
      String name, List<String> columns, List<List<@Nullable String>> cells, Place place) {}

  /** Takes the parts of a test. */
  public interface Steps {
    void set(String parameter, String value);

    void givenValueSet(ValueSet set, Rows rows);

    void givenTable(Rows rows);

    void given(Given root);

    /** Expects that the expression raises just these flags and, if it is a condition, is true. */
    void expect(Place place, List<String> flags, Evaluation evaluation);

    void delivers(Rows rows);

    /** {@code key} is null for any object. */
    void fires(Place place, String code, @Nullable String key);
  }

  /** An expression of a test. */
  @FunctionalInterface
  public interface Evaluation {
    @Nullable Boolean holds(Rules rules, Probe probe);
  }

  /** Watches an expression of a test. */
  public interface Probe {
    void raised(String flag);

    /** Notes the value that the test is about, for the message if it fails. */
    <T> @Nullable T actual(@Nullable T value);
  }
}
