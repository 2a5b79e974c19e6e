package org.mapwright.runtime.director;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.Values;

/**
 * A few roots of each type, migrated from the start of the input.
 *
 * @param cut the files that were not read to their end, so that a root may lack children or
 *     relatives which a real run would find
 */
public record Preview(List<Preview.Story> roots, List<String> cut) {
  /** A root, and its explanation. */
  public record Story(Migration.Kept kept, List<String> lines) {}

  /** Takes the first roots of each type from the first megabytes of each table. */
  static final class FirstRoots implements Watch {
    private static final int PIECES = 4;

    final List<String> cut = new ArrayList<>();
    private final int count;

    /** By key, so that each attempt of the migration takes the same roots. */
    private final Map<String, Set<String>> taken = new HashMap<>();

    FirstRoots(int count) {
      this.count = count;
    }

    @Override
    public synchronized boolean wants(Item root) {
      Set<String> keys = taken.computeIfAbsent(root.getType().name(), type -> new HashSet<>());
      String key = Values.key(root.getKey()) + "@" + root.getOrigin();
      if (keys.size() < count) {
        keys.add(key);
      }
      return keys.contains(key);
    }

    @Override
    public TableReader reads(String file, TableReader whole) {
      return new TableReader() {
        @Override
        public IntFunction<@Nullable String> files() {
          return whole.files();
        }

        @Override
        public IntUnaryOperator lines() {
          return whole.lines();
        }

        private int pieces;

        @Override
        public @Nullable Piece next() {
          Piece next = pieces > PIECES ? null : whole.next();
          if (next != null && ++pieces > PIECES) {
            cut.add(file);
            return null;
          }
          return next;
        }

        @Override
        public double progress() {
          return whole.progress();
        }

        @Override
        public void close() {
          whole.close();
        }
      };
    }
  }
}
