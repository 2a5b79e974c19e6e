package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.store.Buckets;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.PairBuckets;
import org.mapwright.runtime.store.Pipeline;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.store.Spool;

/**
 * Finds, among any number of keys, those that occur twice and those that are referred to and not
 * delivered. It keeps a 128-bit hash of each on disk: among a billion keys, the chance that two are
 * taken for each other is about one in 10^20.
 */
public final class Fingerprints {
  static final int REFERRED_TO = 0;

  /** A root or a row has this key. It can be joined with {@link #DELIVERED}. */
  static final int CLAIMED = 1;

  static final int DELIVERED = 2;

  /** Stands for {@link #REFERRED_TO} among the bits of all uses of a key. */
  private static final int WANTED = 4;

  private static final int USE = 3;
  public static final int BUCKETS = 256;
  private static final int SIZE = PairBuckets.SIZE;

  private final List<Spool> spools;
  private final List<PairBuckets> logs = new ArrayList<>();
  private final SerialKeys serial;

  /** What attempts have found. Workers read it; it grows only between attempts. */
  public record Findings(DiskMap duplicates, DiskMap broken) {
    public Findings(Scratch scratch) {
      this(new DiskMap(scratch), new DiskMap(scratch));
    }

    boolean isEmpty() {
      return duplicates.isEmpty() && broken.isEmpty();
    }

    /** Whether a key is wrong in either way. The bits of its use do not count. */
    boolean has(long high, long low) {
      byte[] key = key(high, low & ~USE);
      return duplicates.contains(key) || broken.contains(key);
    }
  }

  public record Found(Bytes duplicates, Bytes broken) {}

  public Fingerprints(Scratch scratch) {
    spools = Buckets.spools(scratch, BUCKETS);
    serial = new SerialKeys(scratch);
  }

  SerialKeys serial() {
    return serial;
  }

  static boolean isIn(DiskMap set, KeyHash hash) {
    return !set.isEmpty() && set.contains(key(hash.high(), hash.low()));
  }

  private static byte[] key(long high, long low) {
    return new Bytes(SIZE).putLongs(high, low).array();
  }

  /** All that has been noted: the buckets of hashes, and then those of whole numbers. */
  public List<Spool> all() {
    logs.forEach(PairBuckets::flush);
    serial.flush();
    return Stream.concat(spools.stream(), serial.buckets().stream()).toList();
  }

  /** For one thread. */
  synchronized PairBuckets newLog() {
    logs.add(new PairBuckets(spools, 1 << 13));
    return logs.get(logs.size() - 1);
  }

  /** The use is in the lowest bits. */
  static void note(PairBuckets log, long high, long lowAndUse) {
    log.add((int) (high >>> 56), high, lowAndUse);
  }

  /**
   * Adds to the findings, and says whether there were new ones. Broken references count only once
   * no duplicate is new, as rejecting those changes what is delivered.
   */
  boolean settle(Findings findings, int threads, Scratch scratch) {
    logs.forEach(PairBuckets::flush);
    serial.flush();
    Spool broken = new Spool(scratch);
    boolean[] grown = {false};
    Pipeline.<Found>run(
        threads,
        BUCKETS,
        () -> {
          Bytes buffer = new Bytes(0);
          return bucket -> examine(bucket, buffer);
        },
        found -> {
          grown[0] |= addAll(found.duplicates, findings.duplicates);
          broken.add(found.broken);
        });
    if (grown[0]) {
      return true;
    }
    for (int block = 0; block < broken.blocks(); block++) {
      grown[0] |= addAll(broken.read(block, new Bytes(0)), findings.broken);
    }
    return grown[0];
  }

  public static boolean anyIsNew(Bytes hashes, DiskMap set) {
    return IntStream.iterate(0, at -> at < hashes.size(), at -> at + SIZE)
        .anyMatch(at -> !set.contains(Arrays.copyOfRange(hashes.array(), at, at + SIZE)));
  }

  public static boolean addAll(Bytes hashes, DiskMap set) {
    boolean grown = false;
    for (int at = 0; at < hashes.size(); at += SIZE) {
      byte[] hash = Arrays.copyOfRange(hashes.array(), at, at + SIZE);
      if (!set.contains(hash)) {
        set.add(hash, new byte[0]);
        grown = true;
      }
    }
    return grown;
  }

  public Found examine(int bucket, Bytes buffer) {
    Found found = examine(spools.get(bucket).readAll(buffer));
    serial.findDuplicates(bucket, buffer, found.duplicates);
    return found;
  }

  private static Found examine(Bytes bucket) {
    byte[] log = bucket.array();
    int slots = Integer.highestOneBit(bucket.size() / SIZE + 1) * 4;
    int[] firsts = new int[slots];
    byte[] uses = new byte[slots];
    Found found = new Found(new Bytes(0), new Bytes(0));
    for (int at = 0; at < bucket.size(); at += SIZE) {
      if (isClaimedAgain(log, at, firsts, uses)) {
        copy(log, at, found.duplicates);
      }
    }
    for (int slot = 0; slot < slots; slot++) {
      if ((uses[slot] & ~CLAIMED) == WANTED) {
        copy(log, firsts[slot], found.broken);
      }
    }
    return found;
  }

  private static boolean isClaimedAgain(byte[] log, int at, int[] firsts, byte[] uses) {
    int slot = slot(log, at, firsts, uses);
    int use = log[at + 8] & USE;
    int before = uses[slot];
    firsts[slot] = at;
    uses[slot] |= (byte) (use == REFERRED_TO ? WANTED : use);
    return (before & use & CLAIMED) != 0;
  }

  private static int slot(byte[] log, int at, int[] firsts, byte[] uses) {
    long high = Bytes.longAt(log, at);
    long low = Bytes.longAt(log, at + 8) | USE;
    int slot = (int) high & (uses.length - 1);
    while (uses[slot] != 0
        && (Bytes.longAt(log, firsts[slot]) != high
            || (Bytes.longAt(log, firsts[slot] + 8) | USE) != low)) {
      slot = (slot + 1) & (uses.length - 1);
    }
    return slot;
  }

  private static void copy(byte[] log, int at, Bytes out) {
    out.putLong(Bytes.longAt(log, at)).putLong(Bytes.longAt(log, at + 8) & ~USE);
  }
}
