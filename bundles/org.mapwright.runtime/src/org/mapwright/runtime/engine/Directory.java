package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.Figures;

/** The complete root objects that others are related to, outside the heap. */
public final class Directory {
  private static final int DELIVERED = 0;
  private static final int NOT_DELIVERED = 1;
  private static final int IN_CYCLE = 2;
  private static final int OUT_OF_SCOPE = 3;

  private final Map<String, Shelf> shelves = new HashMap<>();

  /** The types that are read by way of another related object. */
  private final Set<String> linked = new HashSet<>();

  /**
   * The objects of one type.
   *
   * @param indexes the lists of fields by which relationships look for them
   * @param ordinals from an index and its values to each object's ordinal and, once known, its
   *     state
   * @param objects from an ordinal to the state; only where it is not known at once, or links need
   *     it
   */
  private record Shelf(
      ObjectType type, List<List<Integer>> indexes, DiskMap ordinals, DiskMap objects) {}

  /** What a related object is related to in turn. It is loaded only if it is read. */
  record Link(String type, List<Long> ordinals, boolean many) {
    Object follow(Context context) {
      context.use(Uses.linked(type));
      Directory directory = context.environment.directory();
      List<Item> items =
          ordinals.stream()
              .map(ordinal -> requireNonNull(directory.load(type, ordinal, context)))
              .toList();
      return many ? items : items.get(0);
    }
  }

  /** An object needs others of its own type that are not complete yet. */
  static final class Pending extends RuntimeException {
    private static final long serialVersionUID = 1;
    final transient List<Long> ordinals;

    Pending(List<Long> ordinals) {
      super(null, null, false, false);
      this.ordinals = ordinals;
    }
  }

  public Directory(List<ObjectType> roots, Scratch scratch) {
    Map<String, ObjectType> byName =
        roots.stream().collect(Collectors.toMap(ObjectType::name, type -> type));
    roots.stream()
        .flatMap(ObjectType::hierarchy)
        .forEach(type -> linked.addAll(type.sharedTargets()));
    for (Relationship relationship :
        roots.stream().flatMap(ObjectType::allRelationships).toList()) {
      Shelf shelf =
          shelves.computeIfAbsent(
              relationship.target(),
              name ->
                  new Shelf(
                      requireNonNull(byName.get(name)),
                      new ArrayList<>(),
                      new DiskMap(scratch),
                      new DiskMap(scratch)));
      if (!shelf.indexes.contains(relationship.fields())) {
        shelf.indexes.add(relationship.fields());
      }
    }
  }

  /** Whether any relationship leads to this type. */
  public boolean keeps(ObjectType type) {
    return shelves.containsKey(type.name());
  }

  /** Makes room for so many roots of a type. */
  public void expect(ObjectType type, long roots) {
    if (keeps(type)) {
      shelf(type.name()).ordinals.expect(roots * shelf(type.name()).indexes.size());
    }
  }

  /**
   * Appends the entry of a mapped root: its ordinal and state, and then each of its keys, all with
   * their lengths before them. Any thread.
   */
  public void describe(Item root, boolean delivered, Bytes out) {
    int start = out.size();
    writeState(root, delivered, out.putInt(0).putLong(root.ordinal));
    out.setInt(start, out.size() - start - Integer.BYTES);
    Shelf shelf = shelf(root.type.name());
    for (int index = 0; index < shelf.indexes.size(); index++) {
      start = out.size();
      writeKey(root, shelf, index, out.putInt(0));
      out.setInt(start, out.size() - start - Integer.BYTES);
    }
  }

  private static Bytes writeKey(Item root, Shelf shelf, int index, Bytes out) {
    List<Integer> slots = shelf.indexes.get(index);
    out.putInt(index);
    for (int i = 0; i < slots.size(); i++) {
      ValueCodec.write(Values.normal(root.known(slots.get(i))), out);
    }
    return out;
  }

  private static Bytes writeState(Item root, boolean delivered, Bytes state) {
    int absence = root.outOfScope ? OUT_OF_SCOPE : NOT_DELIVERED;
    state.putByte(delivered ? DELIVERED : absence);
    if (delivered) {
      ItemCodec.writeShared(root, state);
    } else if (!root.outOfScope) {
      ValueCodec.write(Values.key(root.getKey()), state);
    }
    return state;
  }

  /** Takes what {@link #describe} wrote of some roots of this type. */
  public void addAll(ObjectType type, Bytes entries) {
    for (int at = 0; at < entries.size(); ) {
      at = add(shelf(type.name()), entries.array(), at);
    }
  }

  private int add(Shelf shelf, byte[] entries, int start) {
    int at = start + Integer.BYTES + Bytes.intAt(entries, start);
    byte[] value = Arrays.copyOfRange(entries, start + Integer.BYTES, at);
    for (int index = 0; index < shelf.indexes.size(); index++) {
      int key = at + Integer.BYTES;
      at = key + Bytes.intAt(entries, at);
      shelf.ordinals.add(Arrays.copyOfRange(entries, key, at), value);
    }
    if (linked.contains(shelf.type.name())) {
      shelf.objects.add(
          Arrays.copyOf(value, Long.BYTES), Arrays.copyOfRange(value, Long.BYTES, value.length));
    }
    return at;
  }

  /**
   * Gives an entry, which may be empty, the ordinal that its root has now. False if that is a
   * change, as other entries may hold the old one.
   */
  public boolean renumber(ObjectType type, byte[] entries, int from, int to, long ordinal) {
    if (from == to || Bytes.longAt(entries, from + Integer.BYTES) == ordinal) {
      return true;
    }
    if (linked.contains(type.name())) {
      return false;
    }
    Bytes.setLong(entries, from + Integer.BYTES, ordinal);
    return true;
  }

  /** Differs between two runs that write the entries of a type otherwise. */
  public String layout(ObjectType type) {
    return keeps(type) ? shelf(type.name()).indexes.toString() : "";
  }

  /** Tells the number in {@link Uses} of each key of an entry, which may be empty. */
  public void keysOf(ObjectType type, byte[] entries, int from, int to, IntConsumer action) {
    for (int at = from == to ? to : from + Integer.BYTES + Bytes.intAt(entries, from); at < to; ) {
      int key = at + Integer.BYTES;
      at = key + Bytes.intAt(entries, at);
      action.accept(Uses.key(type.name(), entries, key, at));
    }
  }

  /** Lets a root be found that has only been exported. */
  void index(Item root) {
    Shelf shelf = shelf(root.type.name());
    for (int index = 0; index < shelf.indexes.size(); index++) {
      shelf.ordinals.add(writeKey(root, shelf, index, new Bytes(0)).toArray(), bytes(root.ordinal));
    }
  }

  void complete(Item root, boolean delivered) {
    shelf(root.type.name())
        .objects
        .add(bytes(root.ordinal), writeState(root, delivered, new Bytes(0)).toArray());
  }

  void completeInCycle(ObjectType type, long ordinal) {
    shelf(type.name()).objects.add(bytes(ordinal), new byte[] {IN_CYCLE});
  }

  boolean isComplete(String type, long ordinal) {
    return shelf(type).objects.contains(bytes(ordinal));
  }

  /** The related object, or the list of them. Calls {@code onMissing} if any is not delivered. */
  @Nullable Object follow(
      Item from, Relationship relationship, List<?> values, Runnable onMissing) {
    if (values.contains(null)) {
      return relationship.many() ? List.of() : null;
    }
    from.context.environment.selection().needs(relationship, values);
    Shelf shelf = shelf(relationship.target());
    List<ByteBuffer> ordinals = matches(from.root(), shelf, relationship, values);
    List<Item> found = new ArrayList<>(ordinals.size());
    for (ByteBuffer match : ordinals) {
      long ordinal = match.getLong();
      Item item =
          match.hasRemaining()
              ? load(shelf, ordinal, match, from.context)
              : load(relationship.target(), ordinal, from.context);
      if (item != null) {
        found.add(item);
      }
    }
    boolean missing = found.size() < ordinals.size() || (found.isEmpty() && !relationship.many());
    if (missing) {
      from.context.cause = rejected(shelf, ordinals);
      onMissing.run();
    }
    return relationship.many() ? found : only(found, missing, values);
  }

  /** Those of the matches that were rejected; null if none was. */
  private static @Nullable Cause rejected(Shelf shelf, List<ByteBuffer> matches) {
    List<@Nullable Object> keys = new ArrayList<>();
    for (ByteBuffer match : matches) {
      long ordinal = match.rewind().getLong();
      ByteBuffer state = match.hasRemaining() ? match : shelf.objects.last(bytes(ordinal));
      if (state != null && state.get() == NOT_DELIVERED) {
        keys.add(ValueCodec.read(state.get(), state));
      }
    }
    return keys.isEmpty() ? null : new Cause(Cause.Kind.NEEDS, shelf.type.name(), keys);
  }

  private static @Nullable Item only(List<Item> found, boolean missing, List<?> values) {
    if (found.size() > 1) {
      throw new Failure(Fault.AMBIGUOUS_RELATIONSHIP, Values.tuple(values));
    }
    return missing ? null : found.get(0);
  }

  private List<ByteBuffer> matches(
      Item root, Shelf shelf, Relationship relationship, List<?> values) {
    byte[] key = ValueCodec.key(shelf.indexes.indexOf(relationship.fields()), values);
    if (root.context.notesUses()) {
      root.context.use(Uses.related(relationship.target()));
      root.context.use(Uses.key(relationship.target(), key, 0, key.length));
    }
    List<ByteBuffer> all = shelf.ordinals.get(key);
    if (root.type == shelf.type) {
      requireComplete(root, shelf, all.stream().map(match -> match.getLong(0)).toList());
    }
    // A type that is related to itself is indexed before its condition is known.
    return shelf.type.condition == null
        ? all
        : all.stream().filter(match -> !isIn(OUT_OF_SCOPE, shelf, match.getLong(0))).toList();
  }

  /**
   * Within one type, the objects that a root needs may be still to come, or may need it in turn.
   */
  private void requireComplete(Item root, Shelf shelf, List<Long> ordinals) {
    List<Long> open =
        ordinals.stream().filter(ordinal -> !isComplete(shelf.type.name(), ordinal)).toList();
    if (!open.isEmpty()) {
      throw new Pending(open);
    }
    if (isIn(IN_CYCLE, shelf, root.ordinal)
        && ordinals.stream().anyMatch(ordinal -> isIn(IN_CYCLE, shelf, ordinal))) {
      throw new Failure(Fault.CYCLE);
    }
  }

  private static boolean isIn(int wanted, Shelf shelf, long ordinal) {
    ByteBuffer state = shelf.objects.last(bytes(ordinal));
    return state != null && state.get() == wanted;
  }

  private @Nullable Item load(String type, long ordinal, Context context) {
    Shelf shelf = shelf(type);
    return load(shelf, ordinal, requireNonNull(shelf.objects.last(bytes(ordinal))), context);
  }

  private static @Nullable Item load(Shelf shelf, long ordinal, ByteBuffer state, Context context) {
    if (state.get() != DELIVERED) {
      return null;
    }
    Item item = ItemCodec.readShared(shelf.type, null, state, context);
    item.ordinal = ordinal;
    return item;
  }

  private Shelf shelf(String type) {
    return requireNonNull(shelves.get(type));
  }

  static byte[] bytes(long ordinal) {
    return new Bytes(Long.BYTES).putLong(ordinal).array();
  }

  /** What a slot holds, for {@code explain}. */
  static String describe(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return Figures.count(list.size(), "object");
    }
    return value == Marker.FAILED ? "no value" : Values.literal(value);
  }
}
