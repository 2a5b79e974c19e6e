package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.memory.Digests;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Refusal;

/** What all workers of a run share and only read: parameters, value sets, keys, related objects. */
public final class Environment {
  private final TargetEngine target;
  private final IdentityHashMap<Parameter, @Nullable Object> parameters = new IdentityHashMap<>();
  private final IdentityHashMap<ValueSet, ValueTable> tables = new IdentityHashMap<>();
  private final IdentityHashMap<GeneratedKey, KeyRegister> registers = new IdentityHashMap<>();
  private final IdentityHashMap<ValueSet, String> withheld = new IdentityHashMap<>();
  private @Nullable Directory directory;
  private Selection selection = Selection.ALL;
  private final List<JobTable.Join> joins = new ArrayList<>();

  public Environment(TargetEngine target) {
    this.target = target;
  }

  public TargetEngine target() {
    return target;
  }

  public void set(Parameter parameter, @Nullable Object value) {
    parameters.put(parameter, value);
  }

  public void set(ValueSet set, ValueTable table) {
    tables.put(set, table);
  }

  /** Notes why a value set has no rows, for whoever reads it. */
  public void withhold(ValueSet set, String reason) {
    withheld.put(set, reason);
  }

  public void set(GeneratedKey key, KeyRegister register) {
    registers.put(key, register);
  }

  public void set(Directory related) {
    directory = related;
  }

  public void set(Selection roots) {
    selection = roots;
  }

  /** The joins that should repeat no row, for the run to add to. */
  public List<JobTable.Join> joins() {
    return joins;
  }

  public Selection selection() {
    return selection;
  }

  public @Nullable Object value(Parameter parameter) {
    Object value = parameters.get(parameter);
    if (value == null && !parameters.containsKey(parameter)) {
      throw new Refusal(
          parameter.place() + ": the parameter " + parameter.name() + " has no value");
    }
    return value;
  }

  public KeyRegister register(GeneratedKey key) {
    return requireNonNull(registers.get(key));
  }

  /** What the parameters, the value sets and the generated keys now are. */
  public Digests digests() {
    Digests digests = new Digests();
    // Two maps can have things of one name, which are then one thing, of parts in this order.
    inOrder(parameters.keySet(), Parameter::place)
        .forEach(
            each ->
                digests.add(
                    Uses.parameter(each.name()),
                    ValueCodec.encode(Collections.singletonList(parameters.get(each)))));
    inOrder(tables.keySet(), ValueSet::place)
        .forEach(set -> table(set).digest(set.name(), digests));
    inOrder(registers.keySet(), GeneratedKey::place)
        .forEach(
            key ->
                register(key)
                    .rows()
                    .forEach(
                        row -> digests.add(Uses.register(key.name()), ValueCodec.encode(row))));
    return digests;
  }

  private static <T> Stream<T> inOrder(Set<T> things, Function<T, Place> place) {
    return things.stream().sorted(Comparator.comparing(thing -> place.apply(thing).toString()));
  }

  ValueTable table(ValueSet set) {
    ValueTable table = tables.get(set);
    if (table == null) {
      throw new Refusal(requireNonNull(withheld.get(set)));
    }
    return table;
  }

  Directory directory() {
    return requireNonNull(directory);
  }
}
