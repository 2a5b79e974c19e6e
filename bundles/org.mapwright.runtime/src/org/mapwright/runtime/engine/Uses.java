package org.mapwright.runtime.engine;

import java.util.Arrays;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.store.ShortNumbers;

/**
 * What one root object has read beside its own rows. Each thing has a number, a hash of its name.
 * Two that share a number are taken for one, which can only make a rerun do more.
 */
public final class Uses {
  /** Something of which nobody can tell whether it has changed, such as a rule in Java. */
  public static final int UNKNOWN = 0;

  /** All of the maps that is not an object, an export, a rule, an event or a test. */
  public static final int COMMON = of("common", "");

  /** All of the maps, to the last line break. An event names its line, so it depends on this. */
  public static final int TEXT = of("text", "");

  private static final int BITS = 10;

  /** The numbers that have been noted, each with a bit that is never set in an empty slot. */
  private final long[] lately = new long[1 << BITS];

  private int[] numbers = new int[16];
  private int count;

  private static int of(String kind, String name) {
    return 31 * name.hashCode() + kind.hashCode();
  }

  public static int rule(String name) {
    return of("rule", name);
  }

  /** The text of a root object and of its exports. */
  public static int root(String name) {
    return of("root", name);
  }

  /** How a table is read. */
  public static int table(String name) {
    return of("table", name);
  }

  public static int parameter(String name) {
    return of("parameter", name);
  }

  /** The numbers that a generated key has given out. */
  public static int register(String name) {
    return of("register", name);
  }

  /** All rows of a value set, in their order. */
  public static int allRows(String set) {
    return of("all rows", set);
  }

  /** Any lookup in a value set. This changes only if the set is too large to compare by key. */
  public static int lookups(String set) {
    return of("lookups", set);
  }

  /** Any look for an object of a type. This changes only if they cannot be compared by key. */
  public static int related(String type) {
    return of("related", type);
  }

  /** An object of a type that was reached by way of another. */
  public static int linked(String type) {
    return of("linked", type);
  }

  /** The objects of a type that have a key. */
  public static int key(String type, byte[] key, int from, int to) {
    KeyHash hash = new KeyHash().start(type.hashCode());
    hash.add(key, from, to);
    return (int) hash.finish().high();
  }

  /** Whether a root has used a thing before is too hard to foresee for a branch. */
  public void note(int number) {
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    long entry = number & 0xFFFF_FFFFL | 1L << Integer.SIZE;
    numbers[count] = number;
    count += (int) (-(lately[slot(number)] ^ entry) >>> 63);
    lately[slot(number)] = entry;
  }

  private static int slot(int number) {
    return number * 0x9E3779B9 >>> Integer.SIZE - BITS;
  }

  /** Appends the numbers with their length, and starts anew. */
  public void moveTo(Bytes out) {
    ShortNumbers.put(out, (long) count * Integer.BYTES);
    for (int i = 0; i < count; i++) {
      out.putInt(numbers[i]);
      lately[slot(numbers[i])] = 0;
    }
    count = 0;
  }
}
