package org.mapwright.runtime.proof;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ShortNumbers;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/**
 * One thread's counts and sums, until they are moved to a {@link Page}. It can write down what each
 * root has added, and add that again in a later run. A count has a fixed place; a sum has a name,
 * and gets its place in a list that each batch has once.
 */
public final class Counters {

  private static final int SCALE_BITS = 6;
  private static final int LARGEST_SCALE = (1 << SCALE_BITS) - 1;
  private static final int LONG_DIGITS = 18;

  private long[] counts = new long[0];

  /** How much of each count has been written down. */
  private long[] noted = counts;

  private final Map<List<@Nullable Object>, Sum> byName = new HashMap<>();
  private final List<Sum> byPlace = new ArrayList<>();
  private final List<Sum> unnoted = new ArrayList<>();

  /** A sum of decimals. */
  public static final class Sum {
    /** The book's number, the total and the group. */
    private final List<@Nullable Object> name;

    private int place = -1;
    private @Nullable BigDecimal noted;
    private @Nullable BigDecimal fresh;

    private Sum(List<@Nullable Object> name) {
      this.name = name;
    }

    private void note(BigDecimal amount) {
      noted = noted == null ? amount : noted.add(amount);
    }
  }

  /** Returns the first place of so many new counts. */
  public int reserve(int places) {
    counts = Arrays.copyOf(counts, counts.length + places);
    noted = new long[counts.length];
    return counts.length - places;
  }

  public void add(int place, long amount) {
    counts[place] += amount;
  }

  /** Returns a count, which starts anew. */
  public long take(int place) {
    long count = counts[place];
    counts[place] = 0;
    noted[place] = 0;
    return count;
  }

  public Sum sum(Page.Book book, String total, List<@Nullable Object> group) {
    List<@Nullable Object> name = new ArrayList<>(List.of((long) book.ordinal(), total));
    name.addAll(group);
    return byName.computeIfAbsent(name, Sum::new);
  }

  public void add(Sum sum, BigDecimal amount) {
    BigDecimal fresh = sum.fresh;
    if (fresh == null) {
      unnoted.add(sum);
    }
    sum.fresh = fresh == null ? amount : fresh.add(amount);
  }

  /** Moves all sums. The counts are for their owners to take. */
  public void moveTo(Page page) {
    unnoted.forEach(this::settle);
    unnoted.clear();
    for (Sum sum : byPlace) {
      if (sum.noted != null) {
        page.of(Page.Book.values()[((Long) requireNonNull(sum.name.get(0))).intValue()])
            .add(Values.text(sum.name.get(1)), sum.name.subList(2, sum.name.size()), sum.noted);
      }
      sum.noted = null;
      sum.place = -1;
    }
    byPlace.clear();
  }

  private BigDecimal settle(Sum sum) {
    BigDecimal fresh = requireNonNull(sum.fresh);
    place(sum).note(fresh);
    sum.fresh = null;
    return fresh;
  }

  private Sum place(Sum sum) {
    if (sum.place < 0) {
      sum.place = byPlace.size();
      byPlace.add(sum);
    }
    return sum;
  }

  /**
   * Writes down what was added since the last call: pairs of a place and a number. That of a sum is
   * inverted, and holds the scale too. False if an amount is too long for that.
   */
  public boolean write(Bytes out) {
    for (int place = 0; place < counts.length; place++) {
      if (counts[place] != noted[place]) {
        ShortNumbers.put(ShortNumbers.put(out, place), counts[place] - noted[place]);
        noted[place] = counts[place];
      }
    }
    boolean whole = true;
    for (int i = 0; i < unnoted.size(); i++) {
      BigDecimal amount = settle(unnoted.get(i));
      int scale = amount.scale();
      whole &= scale >= 0 && scale <= LARGEST_SCALE && amount.precision() <= LONG_DIGITS;
      ShortNumbers.put(out, ~((long) unnoted.get(i).place << SCALE_BITS | scale & LARGEST_SCALE));
      ShortNumbers.put(out, whole ? amount.scaleByPowerOfTen(scale).longValue() : 0);
    }

    unnoted.clear();
    return whole;
  }

  /** Adds what {@link #write} once wrote, after {@link #readNames}. */
  public void addAgain(ShortNumbers notes) {
    while (notes.hasNext()) {
      int place = (int) notes.next();
      long number = notes.next();
      if (place >= 0) {
        counts[place] += number;
        noted[place] += number;
      } else {
        byPlace.get(~place >> SCALE_BITS).note(BigDecimal.valueOf(number, ~place & LARGEST_SCALE));
      }
    }
  }

  /** The sums that the notes of this batch refer to. */
  public Bytes writeNames() {
    Bytes out = new Bytes(1 << 10);
    for (Sum sum : byPlace) {
      byte[] name = ValueCodec.encode(sum.name);
      out.putInt(name.length).put(name);
    }
    return out;
  }

  /** Starts a batch with the list that {@link #writeNames} gave, so that its notes stay good. */
  public void readNames(ByteBuffer earlier) {
    while (earlier.hasRemaining()) {
      place(byName.computeIfAbsent(ValueCodec.decode(Bytes.counted(earlier).buffer()), Sum::new));
    }
  }
}
