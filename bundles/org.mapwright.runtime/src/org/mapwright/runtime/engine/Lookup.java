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
    ValueTable table = context.environment.table(set);
    if (context.notesUses()) {
      use(table.useOfKey(set.name(), values));
    }
    return table.find(values);
  }

  public @Nullable Object @Nullable [] find(@Nullable Object value) {
    Found found = recent[slot(value)];
    if (found == null || !Objects.equals(value, found.value)) {
      found = remember(value);
    }
    use(found.use);
    return found.row;
  }

  private int slot(@Nullable Object value) {
    return Objects.hashCode(value) * 0x9E3779B9 >>> Integer.SIZE - BITS & recent.length - 1;
  }

  private Found remember(@Nullable Object value) {
    ValueTable table = context.environment.table(set);
    @Nullable Object[] values = {value};
    Found found = new Found(value, table.find(values), table.useOfKey(set.name(), values));
    recent = recent.length == 1 ? new Found[1 << BITS] : recent;
    recent[slot(value)] = found;
    return found;
  }

  private void use(int ofKey) {
    context.use(anyUse);
    context.use(ofKey);
  }
}
