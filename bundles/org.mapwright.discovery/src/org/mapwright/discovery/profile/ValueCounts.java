package org.mapwright.discovery.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;

/**
 * Counts equal cells in bounded memory. Whoever wants to look at cells gets each once, with its
 * count, whenever the memory is full and at the end, which spares most of the work for most
 * columns.
 */
final class ValueCounts {

  private static final int LONGEST_KEPT = 400;
  private static final long SPREAD = 0x9e3779b97f4a7c15L;
  private static final int ROOM_FOR_A_KEY = 1 << 12;
  private static final int BYTES_PER_ENTRY = 32;

  /** Gets a cell, which it may get again later. */
  interface Sink {
    void accept(byte[] utf8, int from, int to, long hash, long count);
  }

  private final int capacity;
  private final int mostFrequent;
  private final Sink sink;
  private final long[] batch = new long[64];
  private final Bytes text = new Bytes(64);
  private final Map<Long, Share> frequent = new LinkedHashMap<>();

  /** Two numbers for each slot: the hash, and the count above the entry's number. */
  private long[] slots = new long[32];

  /** For each entry, in the order of first sight: its slot, and where its text ends. */
  private int[] slotOf = new int[8];

  private int[] ends = new int[8];
  private int size;

  /** The capacity, or less while no cell comes twice. */
  private int room;

  private int rounds;

  @SuppressWarnings({"UnusedVariable", "unused"}) // Keeps the compiler from dropping the reads.
  private long fetched;

  /**
   * @param mostFrequent how many cells {@link #frequent} has
   */
  ValueCounts(int capacity, int mostFrequent, Sink sink) {
    this.mostFrequent = mostFrequent;
    this.capacity = capacity;
    this.room = capacity;
    this.sink = sink;
  }

  void add(byte[] utf8, int from, int to, long times) {
    add(utf8, from, to, hash(utf8, from, to), times);
  }

  /**
   * Adds the cells that are not empty, and returns how many are.
   *
   * @param bounds the start and the end of each
   */
  int addAll(byte[] block, int[] bounds, int cells) {
    int empty = 0;
    for (int start = 0; start < cells; start += batch.length) {
      int count = Math.min(batch.length, cells - start);
      for (int i = 0, at = 2 * start; i < count; i++, at += 2) {
        batch[i] = bounds[at] < bounds[at + 1] ? hash(block, bounds[at], bounds[at + 1]) : 0;
      }
      fetchSlots(count);
      for (int i = 0, at = 2 * start; i < count; i++, at += 2) {
        if (batch[i] == 0) {
          empty++;
        } else {
          add(block, bounds[at], bounds[at + 1], batch[i], 1);
        }
      }
    }
    return empty;
  }

  /** Reads that do not wait for each other bring many slots into the cache in the time of one. */
  private void fetchSlots(int count) {
    long any = 0;
    for (int i = 0; i < count; i++) {
      any |= slots[(int) batch[i] & (slots.length - 2)];
    }
    fetched = any;
  }

  /**
   * Never zero. Most cells are short, and for those a hash of 128 bits would take most of the time.
   */
  private static long hash(byte[] utf8, int from, int to) {
    long hash = (long) to - from;
    for (int at = from; at < to; at += Long.BYTES) {
      hash = KeyHash.mix(hash * SPREAD + KeyHash.word(utf8, at, to));
    }
    return hash | 1;
  }

  private void add(byte[] utf8, int from, int to, long hash, long times) {
    int slot = find(hash);
    if (slots[slot] != 0) {
      slots[slot + 1] += times << Integer.SIZE;
      return;
    }
    slots[slot] = hash;
    slots[slot + 1] = times << Integer.SIZE | size;
    slotOf[size] = slot;
    ends[size++] = text.put(utf8, from, to - from).size();
    if (size == room || text.size() > capacity * BYTES_PER_ENTRY) {
      flush();
    } else if (size == ends.length) {
      grow();
    }
  }

  private int find(long hash) {
    int mask = slots.length - 2;
    int slot = (int) hash & mask;
    while (slots[slot] != 0 && slots[slot] != hash) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int entry = 0; entry < size; entry++) {
      int slot = find(old[slotOf[entry]]);
      System.arraycopy(old, slotOf[entry], slots, slot, 2);
      slotOf[entry] = slot;
    }
    slotOf = Arrays.copyOf(slotOf, 2 * size);
    ends = Arrays.copyOf(ends, 2 * size);
  }

  /** Hands over all cells since the last time. */
  void flush() {
    long[] counts = new long[size];
    long[] hashes = new long[size];
    for (int slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot] != 0) {
        counts[(int) slots[slot + 1]] = slots[slot + 1] >>> Integer.SIZE;
        hashes[(int) slots[slot + 1]] = slots[slot];
      }
    }
    for (int entry = 0; entry < size; entry++) {
      sink.accept(text.array(), start(entry), ends[entry], hashes[entry], counts[entry]);
    }
    boolean repeats = Arrays.stream(counts).anyMatch(count -> count > 1);
    if (repeats || frequent.size() < mostFrequent) {
      keepFrequent(hashes, counts);
    }
    rounds += size > 0 ? 1 : 0;
    text.resize(0);
    size = 0;
    // Counting gains nothing for a key, so it gets a table that stays in the processor's cache.
    room = repeats ? capacity : Math.min(capacity, ROOM_FOR_A_KEY);
    if (ends.length > room) {
      slots = new long[4 * room];
      slotOf = new int[room];
      ends = new int[room];
    }
    Arrays.fill(slots, 0);
  }

  private int start(int entry) {
    return entry == 0 ? 0 : ends[entry - 1];
  }

  private void keepFrequent(long[] hashes, long[] counts) {
    PriorityQueue<Integer> best =
        new PriorityQueue<>(
            Comparator.<Integer>comparingLong(entry -> counts[entry])
                .thenComparing(Comparator.reverseOrder()));
    for (int entry = 0; entry < size; entry++) {
      if (best.size() < mostFrequent) {
        best.add(entry);
      } else if (counts[entry] > counts[best.element()]) {
        best.remove();
        best.add(entry);
      }
    }
    best.stream()
        .sorted()
        .forEach(
            entry ->
                frequent.merge(hashes[entry], new Share(shown(entry), counts[entry]), Share::plus));
    List<Map.Entry<Long, Share>> kept =
        frequent.entrySet().stream()
            .sorted(Comparator.comparingLong(entry -> -entry.getValue().count()))
            .limit(mostFrequent)
            .map(entry -> Map.entry(entry.getKey(), entry.getValue()))
            .toList();
    frequent.clear();
    kept.forEach(entry -> frequent.put(entry.getKey(), entry.getValue()));
  }

  private String shown(int entry) {
    return shown(text.array(), start(entry), ends[entry]);
  }

  static String shown(byte[] utf8, int from, int to) {
    if (to - from <= LONGEST_KEPT) {
      return new String(utf8, from, to - from, UTF_8);
    }
    int end = from + LONGEST_KEPT;
    while ((utf8[end] & 0xC0) == 0x80) {
      end--;
    }
    return new String(utf8, from, end - from, UTF_8) + "…";
  }

  /** The most frequent first, and of those the first seen. */
  List<Share> frequent() {
    return List.copyOf(frequent.values());
  }

  /** If not, a cell may be more frequent than its count says. */
  boolean isExact() {
    return rounds <= 1;
  }
}
