package org.mapwright.runtime.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thread's way into a value set for one rule. It remembers what single values lately found. */
public final class Lookup {
  private static final int BITS = 8;

  private final ValueSet set;
  private final Context context;
  private final int anyUse;
  private @Nullable Found[] recent = new Found[1];

  /** {@code use} is the number in {@link Uses} of the rows that were looked at. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  private record Found(@Nullable Object value, @Nullable Object @Nullable [] row, int use) {}

  Lookup(ValueSet set, Context context) {
    this.set = set;
    this.context = context;
    this.anyUse = Uses.lookups(set.name());
  }

  /** The row for these values: the keys, then one value for each range. Null if there is none. */
  public @Nullable Object @Nullable [] find(@Nullable Object... values) {
    return use(search(values));
  }

  public @Nullable Object @Nullable [] find(@Nullable Object value) {
    Found found = recent[slot(value)];
    return use(found != null && Objects.equals(value, found.value) ? found : remember(value));
  }

  private int slot(@Nullable Object value) {
    return Objects.hashCode(value) * 0x9E3779B9 >>> Integer.SIZE - BITS & recent.length - 1;
  }

  private Found remember(@Nullable Object value) {
    Found found = search(new Object[] {value});
    recent = recent.length == 1 ? new Found[1 << BITS] : recent;
    recent[slot(value)] = found;
    return found;
  }

  private Found search(@Nullable Object[] values) {
    ValueTable table = context.environment.table(set);
    return new Found(
        values.length == 1 ? values[0] : null,
        table.find(values),
        table.useOfKey(set.name(), values));
  }

  private @Nullable Object @Nullable [] use(Found found) {
    context.use(anyUse);
    context.use(found.use);
    return found.row;
  }
}
