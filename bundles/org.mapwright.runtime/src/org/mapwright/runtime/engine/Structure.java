package org.mapwright.runtime.engine;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** A table of the target system, and what it accepts. */
public final class Structure {
  /**
   * A field.
   *
   * @param allowed the only values that it takes; empty for any
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Field(String name, DataType type, Object... allowed) {

    @Nullable Object accept(@Nullable Object value) {
      Object fitted = type.fit(value);
      if (allowed.length > 0 && fitted != null && !allows(fitted)) {
        throw new Failure(Fault.NOT_ALLOWED, fitted);
      }
      return fitted;
    }

    private boolean allows(Object value) {
      for (Object each : allowed) {
        if (value instanceof BigDecimal ? Values.compare(each, value) == 0 : each.equals(value)) {
          return true;
        }
      }
      return false;
    }
  }

  /** What a constraint demands of its fields. */
  public enum Demand {
    /** No two rows agree, nulls included. */
    KEY,
    /** No two rows agree, unless all is null. */
    UNIQUE,
    /** Another structure has a row with this key, unless something is null. */
    REFERENCE
  }

  /**
   * A demand on some fields.
   *
   * @param referenced the number of the structure that a reference points to
   */
  public record Constraint(Demand demand, List<Integer> fields, int referenced, Place place) {}

  /**
   * How a structure's rows are kept as elements. Each number is -1 if there is no such thing.
   *
   * @param numbered the field that the run numbers
   * @param link the field that holds the enclosing element's key
   * @param owner the structure of that element
   * @param ownerKey its key field
   * @param updated whether any delivery finds its elements
   * @param continued whether the rows that a database has of it count as elements
   */
  public record Sharing(
      int numbered, int link, int owner, int ownerKey, boolean updated, boolean continued) {}

  private static final Sharing UNSHARED = new Sharing(-1, -1, -1, -1, false, false);

  private final @Nullable Sharing sharing;
  private final int number;
  private final String name;
  private final Field[] fields;
  private final List<Constraint> constraints;

  public Structure(int number, String name, List<Field> fields, List<Constraint> constraints) {
    this(number, name, fields, constraints, null);
  }

  private Structure(
      int number,
      String name,
      List<Field> fields,
      List<Constraint> constraints,
      @Nullable Sharing sharing) {
    this.sharing = sharing;
    this.number = number;
    this.name = name;
    this.fields = fields.toArray(Field[]::new);
    this.constraints = constraints;
  }

  /** The same structure, with rows that are kept as elements until the end of the run. */
  public Structure shared(Sharing how) {
    return new Structure(number, name, List.of(fields), constraints, how);
  }

  public boolean isShared() {
    return sharing != null;
  }

  public Sharing sharing() {
    return sharing == null ? UNSHARED : sharing;
  }

  public int number() {
    return number;
  }

  public String name() {
    return name;
  }

  public int width() {
    return fields.length;
  }

  public Field field(int index) {
    return fields[index];
  }

  public List<String> fieldNames() {
    return Stream.of(fields).map(Field::name).toList();
  }

  /** Empty if it has no key. */
  public List<String> keyNames() {
    return constraints.stream()
        .filter(constraint -> constraint.demand == Demand.KEY)
        .flatMap(key -> key.fields.stream())
        .map(index -> fields[index].name)
        .toList();
  }

  public List<Constraint> constraints() {
    return constraints;
  }
}
