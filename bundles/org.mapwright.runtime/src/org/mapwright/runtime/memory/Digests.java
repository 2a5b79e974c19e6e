package org.mapwright.runtime.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.KeyHash;
import org.mapwright.runtime.value.Refusal;

/** For each thing that objects can use, by its number in {@link Uses}: a hash of what it now is. */
public final class Digests {
  /** The resource of an engine that has those of its maps. */
  public static final String RESOURCE = "migration/digests.txt";

  private final Map<Integer, Long> byUse = new TreeMap<>();

  /** Those of the maps of the engine that this class belongs to. */
  public static Digests ofEngine(Class<?> generated) {
    Digests digests = new Digests();
    try (InputStream in = requireNonNull(generated.getResourceAsStream("/" + RESOURCE))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> line.split(" ", 2))
          .forEach(pair -> digests.byUse.put(Integer.valueOf(pair[0]), Long.valueOf(pair[1])));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + RESOURCE, e);
    }
    return digests;
  }

  /** As {@link #RESOURCE} has them. */
  public String text() {
    StringBuilder text = new StringBuilder();
    byUse.forEach((use, digest) -> text.append(use).append(' ').append(digest).append('\n'));
    return text.toString();
  }

  /** Makes these bytes part of a thing, after its other parts. */
  public void add(int use, byte[] part) {
    KeyHash hash = new KeyHash().start(0);
    hash.add(byUse.get(use));
    hash.add(part, 0, part.length);
    byUse.put(use, hash.finish().high());
  }

  public void add(int use, String part) {
    add(use, part.getBytes(UTF_8));
  }

  public long get(int use) {
    return byUse.getOrDefault(use, 0L);
  }

  public Bytes write(Bytes out) {
    out.putInt(byUse.size());
    byUse.forEach((use, digest) -> out.putInt(use).putLong(digest));
    return out;
  }

  /** Tells each thing that differs from those written, or that only one of the two has. */
  public void compare(ByteBuffer earlier, IntConsumer changed) {
    Map<Integer, Long> unmatched = new HashMap<>(byUse);
    for (int left = earlier.getInt(); left > 0; left--) {
      int use = earlier.getInt();
      if (!unmatched.remove(use, earlier.getLong())) {
        changed.accept(use);
      }
    }
    unmatched.keySet().forEach(changed::accept);
  }
}
