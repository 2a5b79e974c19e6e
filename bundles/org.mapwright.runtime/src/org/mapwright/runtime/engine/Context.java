package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;

/** What one worker thread needs while it maps objects. */
public final class Context {
  final Environment environment;
  boolean tracing;
  @Nullable Item current;

  /** For the row that is being merged: its element's values so far, and the row that holds it. */
  @Nullable Object @Nullable [] present;

  @Nullable Row enclosing;
  @Nullable SeenValues seen;

  /** Why the flag that is being raised was raised. The reaction to it takes this away. */
  @Nullable Cause cause;

  private final IdentityHashMap<MapEngine, Rules> rules = new IdentityHashMap<>();
  private final Rules targetRules;
  private Item holder;
  private @Nullable Uses uses;
  private List<NewKey> newKeys = new ArrayList<>();
  private @Nullable List<Miss> misses;

  /** A lookup of a translation that found no row. */
  public record Miss(Item item, Cause cause) {}

  /** An old key that has no number yet. */
  public record NewKey(GeneratedKey key, List<Object> old) {}

  public Context(Environment environment) {
    this.environment = environment;
    this.targetRules = environment.target().rules().apply(this);
    rules.put(environment.target(), targetRules);
    this.holder = newHolder();
  }

  public Rules rules(MapEngine map) {
    return rules.computeIfAbsent(map, key -> map.rules().apply(this));
  }

  /** A new object, under its parent if it is a child. */
  public Item create(ObjectType type, @Nullable Item parent) {
    Item item = type.factory.apply(targetRules);
    if (parent != null) {
      parent.adopt(item);
    }
    return item;
  }

  /** Where {@code seenBefore} looks from now on. */
  public void rememberIn(SeenValues values) {
    seen = values;
  }

  /** Where to note what objects read from now on; null for nowhere. */
  public void noteUsesIn(@Nullable Uses notes) {
    uses = notes;
  }

  /** Where to note what lookups of translations do not find. */
  public void noteMissesIn(List<Miss> notes) {
    misses = notes;
  }

  void miss(Cause what) {
    if (misses != null) {
      misses.add(new Miss(current(), what));
    }
  }

  boolean notesUses() {
    return uses != null;
  }

  void use(int number) {
    if (uses != null) {
      uses.note(number);
    }
  }

  /** Whether objects note each step for {@code explain}. */
  public void setTracing(boolean on) {
    tracing = on;
  }

  /** Computes something that belongs to no object, and returns the events that it fired. */
  public List<Event> detached(String what, Place place, Runnable work) {
    detach();
    try {
      work.run();
    } catch (Failure failure) {
      holder.report(failure, what, place);
    }
    return holder.getEvents();
  }

  /**
   * Leaves the current object. Returns the stand-in, with no events yet, that takes them from now.
   */
  public Item detach() {
    if (holder.hasEvents()) {
      holder = newHolder();
    }
    current = holder;
    return holder;
  }

  private Item newHolder() {
    return new Item(ObjectType.DETACHED, targetRules) {};
  }

  Item current() {
    return requireNonNull(current);
  }

  Long generate(GeneratedKey key, List<Object> old) {
    if (old.contains("")) {
      throw new Failure(Fault.BAD_ARGUMENT, key.name(), "");
    }
    use(Uses.register(key.name()));
    Long known = environment.register(key).find(old);
    if (known != null) {
      return known;
    }
    // Numbers are given out between attempts, in the objects' order, so threads cannot matter.
    newKeys.add(new NewKey(key, old));
    current().root().incomplete = true;
    throw Failure.REPORTED;
  }

  /** Numbers the new keys at once, as only a lone thread may, and says whether there were any. */
  public boolean grantNewKeys() {
    List<NewKey> met = takeNewKeys();
    for (NewKey each : met) {
      KeyRegister register = environment.register(each.key());
      register.request(each.old());
      register.grant();
    }
    return !met.isEmpty();
  }

  /** The old keys met since the last call that have no number yet. */
  public List<NewKey> takeNewKeys() {
    List<NewKey> taken = newKeys;
    newKeys = new ArrayList<>();
    return taken;
  }
}
