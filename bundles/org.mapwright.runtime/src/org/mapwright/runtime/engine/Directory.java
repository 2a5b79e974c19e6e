package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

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

  /** What the directory keeps of one root. Made by any thread. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Entry(String type, long ordinal, List<byte[]> keys, byte[] state) {}

  /** What a related object is related to in turn. It is loaded only if it is read. */
  record Link(String type, List<Long> ordinals, boolean many) {
    Object follow(Context context) {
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

  /** Describes a root that has been mapped, or only exported. */
  public Entry entry(Item root, boolean delivered) {
    List<byte[]> keys = new ArrayList<>();
    List<List<Integer>> indexes = shelf(root.type.name()).indexes;
    for (int index = 0; index < indexes.size(); index++) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int slot : indexes.get(index)) {
        values.add(root.known(slot));
      }
      keys.add(ValueCodec.key(index, values));
    }
    int absence = root.outOfScope ? OUT_OF_SCOPE : NOT_DELIVERED;
    Bytes state = new Bytes(64).putByte(delivered ? DELIVERED : absence);
    if (delivered) {
      ItemCodec.writeShared(root, state);
    } else if (!root.outOfScope) {
      ValueCodec.write(Values.key(root.getKey()), state);
    }
    return new Entry(root.type.name(), root.ordinal, keys, state.toArray());
  }

  public void add(Entry entry) {
    byte[] value =
        new Bytes(Long.BYTES + entry.state.length).putLong(entry.ordinal).put(entry.state).array();
    for (byte[] key : entry.keys) {
      shelf(entry.type).ordinals.add(key, value);
    }
    if (linked.contains(entry.type)) {
      complete(entry);
    }
  }

  void index(Entry entry) {
    entry.keys.forEach(key -> shelf(entry.type).ordinals.add(key, bytes(entry.ordinal)));
  }

  void complete(Entry entry) {
    shelf(entry.type).objects.add(bytes(entry.ordinal), entry.state);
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
    List<ByteBuffer> all =
        shelf.ordinals.get(ValueCodec.key(shelf.indexes.indexOf(relationship.fields()), values));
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
      return list.size() + (list.size() == 1 ? " object" : " objects");
    }
    return value == Marker.FAILED ? "no value" : Values.literal(value);
  }
}
