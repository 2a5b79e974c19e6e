package org.mapwright.runtime.engine;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.memory.Digests;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Unseen;
import org.mapwright.runtime.value.Values;

/** The rows of a value set, indexed for lookups. Only the rows in use are on the heap. */
public final class ValueTable {
  private static final int CACHED_ROWS = 50_000;

  private final Regions regions;
  private final int[] keys;
  private final int[] froms;
  private final int[] tos;

  /** Each row ends with an extra value that says where it came from. */
  private final DiskMap rows;

  private final Map<Object, List<@Nullable Object[]>> cache = new ConcurrentHashMap<>();
  private final AtomicInteger cached = new AtomicInteger();

  /** The keys that have blanks around a text, by how they are spelled without them. */
  private final Map<List<?>, Set<List<?>>> padded = new HashMap<>();

  private long size;
  private volatile @Nullable List<@Nullable Object[]> all;

  public ValueTable(List<Column.Role> roles, Regions regions) {
    this.regions = regions;
    this.keys = columns(roles, Column.Role.KEY);
    this.froms = columns(roles, Column.Role.FROM);
    this.tos = columns(roles, Column.Role.TO);
    this.rows = new DiskMap(regions);
  }

  private static int[] columns(List<Column.Role> roles, Column.Role role) {
    return IntStream.range(0, roles.size()).filter(i -> roles.get(i) == role).toArray();
  }

  /** Two rows that one lookup would both find, or a range that ends before it starts. */
  public record Clash(String cause, String first, String second) {}

  /** Adds a row, unless its key is there already or its range is upside down. */
  public Optional<Clash> add(List<@Nullable Object> values, String place) {
    List<@Nullable Object> key = pick(values.toArray(), keys);
    byte[] bytes = ValueCodec.key(0, key);
    if (froms.length == 0 && keys.length > 0 && rows.contains(bytes)) {
      String cause = "the key " + Values.tuple(key) + " occurs twice";
      return Optional.of(new Clash(cause, place(group(key).get(0)), place));
    }
    for (int range = 0; range < froms.length; range++) {
      if (!notAfter(values.get(froms[range]), values.get(tos[range]))) {
        return Optional.of(new Clash("a range ends before it starts", place, place));
      }
    }
    List<@Nullable Object> row = new ArrayList<>(values);
    row.add(place);
    rows.add(bytes, ValueCodec.encode(row));
    size++;
    if (padded.size() < CACHED_ROWS && !unpadded(key).equals(key)) {
      padded.computeIfAbsent(unpadded(key), each -> new HashSet<>()).add(key);
    }
    return Optional.empty();
  }

  private static List<?> unpadded(List<?> key) {
    return key.stream()
        .map(part -> part instanceof String text ? Unseen.unpadded(text) : part)
        .toList();
  }

  /**
   * The rows of a key or, if it has none, those of the only key that is the same but for blanks.
   */
  private List<@Nullable Object[]> nearest(List<?> key) {
    List<@Nullable Object[]> own = group(key);
    Set<List<?>> others = padded.getOrDefault(key, Set.of());
    return own.isEmpty() && others.size() == 1 ? group(others.iterator().next()) : own;
  }

  /** The first two rows of one key whose ranges overlap. */
  public Optional<Clash> overlap() {
    if (froms.length == 0) {
      return Optional.empty();
    }
    DiskMap seen = new DiskMap(regions);
    for (@Nullable Object[] row : stream()) {
      List<@Nullable Object> key = pick(row, keys);
      if (!seen.contains(ValueCodec.key(0, key))) {
        seen.add(ValueCodec.key(0, key), new byte[0]);
        Optional<Clash> clash = overlap(group(key));
        if (clash.isPresent()) {
          return clash;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Clash> overlap(List<@Nullable Object[]> group) {
    for (int i = 0; i < group.size(); i++) {
      @Nullable Object[] a = group.get(i);
      for (int j = i + 1; j < group.size() && notAfter(group.get(j)[froms[0]], a[tos[0]]); j++) {
        @Nullable Object[] b = group.get(j);
        if (IntStream.range(0, froms.length)
            .allMatch(r -> notAfter(a[froms[r]], b[tos[r]]) && notAfter(b[froms[r]], a[tos[r]]))) {
          return Optional.of(new Clash("two ranges overlap", place(a), place(b)));
        }
      }
    }
    return Optional.empty();
  }

  /** The row for these values: the keys, then one value for each range. Null if there is none. */
  public @Nullable Object @Nullable [] find(@Nullable Object... arguments) {
    Object cacheKey = keys.length == 1 ? arguments[0] : null;
    if (cacheKey == null) {
      cacheKey = Arrays.asList(Arrays.copyOf(arguments, keys.length));
    }
    List<@Nullable Object[]> group = cache.get(cacheKey);
    if (group == null) {
      group = nearest(Arrays.asList(arguments).subList(0, keys.length));
      if (cached.addAndGet(group.size() + 1) > CACHED_ROWS) {
        cache.clear();
        cached.set(group.size());
      }
      cache.put(cacheKey, group);
    }
    if (froms.length > 0) {
      return within(group, arguments);
    }
    return group.isEmpty() ? null : group.get(0);
  }

  private @Nullable Object @Nullable [] within(
      List<@Nullable Object[]> group, @Nullable Object[] arguments) {
    int low = 0;
    int high = group.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (notAfter(group.get(middle)[froms[0]], arguments[keys.length])) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    // With one range, no earlier row can match: that would be an overlap.
    int earliest = froms.length == 1 ? Math.max(0, low - 1) : 0;
    for (int i = low - 1; i >= earliest; i--) {
      if (covers(group.get(i), arguments)) {
        return group.get(i);
      }
    }
    return null;
  }

  private boolean covers(@Nullable Object[] row, @Nullable Object[] arguments) {
    for (int range = 0; range < froms.length; range++) {
      Object value = arguments[keys.length + range];
      if (value == null
          || !notAfter(row[froms[range]], value)
          || !notAfter(value, row[tos[range]])) {
        return false;
      }
    }
    return true;
  }

  /** The number in {@link Uses} of the rows that a lookup with these values would look at. */
  int useOfKey(String set, @Nullable Object[] arguments) {
    int use = Uses.lookups(set);
    for (int i = 0; i < keys.length; i++) {
      // The hashes of texts, numbers and dates are the same in every process.
      use =
          Integer.rotateLeft((use + Objects.hashCode(Values.normal(arguments[i]))) * 0x9E3779B9, 16)
              + 1;
    }
    return use;
  }

  /** Tells what it holds: as a whole, and key by key unless it is too large for that. */
  void digest(String set, Digests digests) {
    boolean byKey = size <= CACHED_ROWS;
    for (@Nullable Object[] row : stream()) {
      byte[] values = ValueCodec.encode(Arrays.asList(row).subList(0, row.length - 1));
      digests.add(Uses.allRows(set), values);
      List<?> key = pick(row, keys);
      digests.add(byKey ? useOfKey(set, key.toArray()) : Uses.lookups(set), values);
      if (byKey && !unpadded(key).equals(key)) {
        digests.add(useOfKey(set, unpadded(key).toArray()), values);
      }
    }
  }

  /** All rows, in their source's order. */
  public <R> Iterable<R> rows(Function<@Nullable Object[], R> typed) {
    if (size > CACHED_ROWS) {
      return () -> rows.values().map(ValueTable::decode).map(typed).iterator();
    }
    List<@Nullable Object[]> known = all;
    if (known == null) {
      known = rows.values().map(ValueTable::decode).toList();
      all = known;
    }
    return known.stream().map(typed).toList();
  }

  private Iterable<@Nullable Object[]> stream() {
    return () -> rows.values().map(ValueTable::decode).iterator();
  }

  private List<@Nullable Object[]> group(List<?> key) {
    List<@Nullable Object[]> group = new ArrayList<>();
    rows.get(ValueCodec.key(0, key)).forEach(row -> group.add(decode(row)));
    if (froms.length > 0) {
      group.sort((a, b) -> Values.compare(a[froms[0]], b[froms[0]]));
    }
    return group;
  }

  /** An absent bound is an open end. */
  private static boolean notAfter(@Nullable Object low, @Nullable Object high) {
    return low == null || high == null || Values.compare(low, high) <= 0;
  }

  private static @Nullable Object[] decode(ByteBuffer row) {
    return ValueCodec.decode(row).toArray();
  }

  private static String place(@Nullable Object[] row) {
    return Values.text(row[row.length - 1]);
  }

  private static List<@Nullable Object> pick(@Nullable Object[] row, int[] columns) {
    List<@Nullable Object> picked = new ArrayList<>();
    for (int column : columns) {
      picked.add(row[column]);
    }
    return picked;
  }
}
