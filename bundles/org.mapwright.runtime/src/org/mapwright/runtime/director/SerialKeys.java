package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.List;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.PairBuckets;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.ShortNumbers;
import org.mapwright.runtime.store.Spool;

/**
 * Finds the duplicates among keys that are one whole number. Such keys mostly lie close together,
 * so 64 of them share a word of bits, and little goes to disk. A record is a word's name, which is
 * the space of keys and the word's number, and its bits.
 */
final class SerialKeys {

  private static final int SIZE = PairBuckets.SIZE;
  private static final int WORD_BITS = 40;

  /** So many words are cached under one name. They fill a line of the processor's cache. */
  private static final int LINE = 8;

  private static final int CACHED_LINES = 1 << 14;
  private static final int AT_ONCE = 1 << 16;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final List<Spool> spools;
  private final List<Log> logs = new ArrayList<>();

  SerialKeys(Scratch scratch) {
    spools = Buckets.spools(scratch, Fingerprints.BUCKETS);
  }

  static boolean takes(int space, long number) {
    return number >>> (WORD_BITS + 6) == 0 && space <= ShortNumbers.LARGEST >>> WORD_BITS + 6;
  }

  static long pack(int space, long number) {
    return (long) space << WORD_BITS + 6 | number;
  }

  /** The hash that the key would have as any other. */
  static KeyHash hash(long packed) {
    KeyHash key = new KeyHash().start((int) (packed >>> WORD_BITS + 6));
    key.add(packed & (1L << WORD_BITS + 6) - 1);
    return key.finish();
  }

  /** For one thread. */
  final class Log {
    private final PairBuckets buckets = new PairBuckets(spools, 1 << 12);
    private long[] waiting = new long[64];
    private int waited;
    private long[] names = new long[0];
    private long[] words = names;

    /** Only keeps the compiler from dropping the reads that fetch the words. */
    @SuppressWarnings("UnusedVariable")
    private long touched;

    void claim(long packed) {
      waiting[waited++] = packed;
      if (waited == waiting.length) {
        enterWaiting();
        waiting = waiting.length < AT_ONCE ? new long[4 * waiting.length] : waiting;
      }
    }

    /**
     * The words lie far apart. Memory gives them much faster in their order, so that comes first.
     */
    private void enterWaiting() {
      if (names.length == 0 && waited > 0) {
        names = new long[CACHED_LINES];
        words = new long[LINE * CACHED_LINES];
      }
      for (int at = 0; at < words.length && waited == AT_ONCE; at += LINE) {
        touched += words[at];
      }
      for (int i = 0; i < waited; i++) {
        enter(waiting[i] >>> 6, 1L << waiting[i]);
      }
      waited = 0;
    }

    private void enter(long word, long bit) {
      long name = word & -LINE;
      int line = (int) ((word >>> 3) + (word >>> WORD_BITS) * SPREAD) & CACHED_LINES - 1;
      int slot = LINE * line + (int) (word - name);
      // A bit that is set already goes out in a record of its own, where it meets its twin.
      if (names[line] != name || (words[slot] & bit) != 0) {
        evict(line);
        names[line] = name;
      }
      words[slot] |= bit;
    }

    private void evict(int line) {
      for (int word = 0; word < LINE; word++) {
        long bits = words[LINE * line + word];
        if (bits != 0) {
          long name = names[line] + word;
          buckets.add((int) (name * SPREAD >>> 56), name, bits);
          words[LINE * line + word] = 0;
        }
      }
    }

    private void flush() {
      enterWaiting();
      for (int line = 0; line < names.length; line++) {
        evict(line);
      }
      buckets.flush();
    }
  }

  List<Spool> buckets() {
    return spools;
  }

  Log newLog() {
    logs.add(new Log());
    return logs.get(logs.size() - 1);
  }

  void flush() {
    logs.forEach(Log::flush);
  }

  /** Appends the fingerprint of each duplicate in one of the buckets. */
  void findDuplicates(int part, Bytes buffer, Bytes duplicates) {
    byte[] log = spools.get(part).readAll(buffer).array();
    int mask = Integer.highestOneBit(buffer.size() / SIZE + 1) * 4 - 1;
    long[] words = new long[2 * (mask + 1)];
    for (int at = 0; at < buffer.size(); at += SIZE) {
      long name = Bytes.longAt(log, at);
      long bits = Bytes.longAt(log, at + Long.BYTES);
      int slot = (int) (name * SPREAD >>> 24) & mask;
      while (words[2 * slot + 1] != 0 && words[2 * slot] != name) {
        slot = (slot + 1) & mask;
      }
      for (long twice = words[2 * slot + 1] & bits; twice != 0; twice &= twice - 1) {
        KeyHash key = hash(name << 6 | Long.numberOfTrailingZeros(twice));
        duplicates.putLongs(key.high(), key.low());
      }
      words[2 * slot] = name;
      words[2 * slot + 1] |= bits;
    }
  }
}
