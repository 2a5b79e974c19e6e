package org.mapwright.runtime.engine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Regions;
import org.mapwright.runtime.store.ValueCodec;

/** What {@code seenBefore} has been asked. Only objects that are not rejected count. One thread. */
public final class SeenValues {
  private final DiskMap settled;

  /** Those of the current root, each with the first object that has asked for it. */
  private Map<ByteBuffer, Item> open = new HashMap<>();

  public SeenValues(Regions regions) {
    settled = new DiskMap(regions);
  }

  boolean ask(Item asker, String name, @Nullable Object value) {
    byte[] key = ValueCodec.key(0, Arrays.asList(name, value));
    return settled.contains(key)
        || !asker.equals(
            open.merge(
                ByteBuffer.wrap(key), asker, (first, next) -> isDropped(first) ? next : first));
  }

  private static boolean isDropped(Item item) {
    return item.isDropped() || (item.parent != null && isDropped(item.parent));
  }

  /** Ends the current root. */
  @SuppressWarnings("ByteBufferBackingArray") // Each key wraps a whole array.
  public void settle(boolean counts) {
    if (!open.isEmpty()) {
      open.forEach(
          (key, asker) -> {
            if (counts && !isDropped(asker)) {
              settled.add(key.array(), new byte[0]);
            }
          });
      open = new HashMap<>();
    }
  }
}
