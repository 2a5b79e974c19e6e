package org.mapwright.runtime.library;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers compiled patterns. It starts afresh when full, as patterns can come from the data. */
final class Cache<T> {
  private static final int MOST_ENTRIES = 512;

  private final Map<String, T> entries = new ConcurrentHashMap<>();
  private final Function<String, T> compiler;

  Cache(Function<String, T> compiler) {
    this.compiler = compiler;
  }

  T get(String source) {
    T entry = entries.get(source);
    if (entry == null) {
      entry = compiler.apply(source);
      if (entries.size() >= MOST_ENTRIES) {
        entries.clear();
      }
      entries.put(source, entry);
    }
    return entry;
  }
}
