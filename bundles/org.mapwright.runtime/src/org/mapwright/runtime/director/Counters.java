package org.mapwright.runtime.director;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.proof.Totals;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Values;

/**
 * What the roots of one batch add to the counts and the control totals. A receipt names each
 * counter by its place in a list that the batch has once, and gives the amount as a scale and a
 * number.
 */
final class Counters {
  private static final int SIZE = 2 * Integer.BYTES + Long.BYTES;
  private static final String TOTAL = "total";

  private final List<ObjectType> types;
  private final List<List<@Nullable Object>> names = new ArrayList<>();
  private final Map<List<@Nullable Object>, Integer> places = new HashMap<>();
  private final List<@Nullable BigDecimal> sums = new ArrayList<>();

  /** Starts with the list that {@link #writeNames} gave, so that earlier receipts stay good. */
  Counters(List<ObjectType> types, ByteBuffer earlier) {
    this.types = types;
    while (earlier.hasRemaining()) {
      placeOf(ValueCodec.decode(Bytes.counted(earlier).buffer()));
    }
  }

  private int placeOf(List<@Nullable Object> name) {
    Integer known = places.putIfAbsent(name, names.size());
    if (known == null) {
      names.add(name);
      sums.add(null);
    }
    return known == null ? names.size() - 1 : known;
  }

  Bytes writeNames() {
    Bytes out = new Bytes(1 << 10);
    names.stream().map(ValueCodec::encode).forEach(name -> out.putInt(name.length).put(name));
    return out;
  }

  /** Counts what one root added, and writes it down. False if an amount is too long for that. */
  boolean write(Tally tally, Totals totals, Bytes out) {
    boolean[] whole = {true};
    tally.forEach(types, (name, count) -> write(name, BigDecimal.valueOf(count), out));
    totals.forEach(
        (total, group, amount) -> {
          List<@Nullable Object> name = new ArrayList<>(List.of(TOTAL, total));
          name.addAll(group);
          whole[0] &= write(name, amount, out);
        });
    return whole[0];
  }

  private boolean write(List<@Nullable Object> name, BigDecimal amount, Bytes out) {
    int place = placeOf(name);
    add(place, amount);
    BigInteger unscaled = amount.unscaledValue();
    out.putInt(place).putInt(amount.scale()).putLong(unscaled.longValue());
    return unscaled.bitLength() < Long.SIZE;
  }

  void addAgain(Receipt receipt) {
    byte[] counts = receipt.array();
    for (int at = receipt.from(Receipt.COUNTS); at < receipt.to(Receipt.COUNTS); at += SIZE) {
      add(
          Bytes.intAt(counts, at),
          BigDecimal.valueOf(Bytes.longAt(counts, at + 8), Bytes.intAt(counts, at + 4)));
    }
  }

  private void add(int place, BigDecimal amount) {
    BigDecimal sum = sums.get(place);
    sums.set(place, sum == null ? amount : sum.add(amount));
  }

  void addTo(Tally tally, Totals totals) {
    for (int place = 0; place < names.size(); place++) {
      List<@Nullable Object> name = names.get(place);
      BigDecimal sum = sums.get(place);
      if (sum != null && TOTAL.equals(name.get(0))) {
        totals.add(Values.text(name.get(1)), name.subList(2, name.size()), sum);
      } else if (sum != null) {
        tally.add(types, name, sum.longValueExact());
      }
    }
  }
}
