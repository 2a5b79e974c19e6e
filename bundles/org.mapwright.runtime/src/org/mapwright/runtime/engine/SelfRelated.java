package org.mapwright.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.DiskMap;
import org.mapwright.runtime.store.Scratch;

/**
 * Completes the objects of a type that is related to itself, each after those that it needs, and
 * finds the cycles. It keeps only what related objects read; the ordinary pass then delivers.
 */
public final class SelfRelated {
  private final ObjectType type;
  private final Context context;
  private final Directory directory;
  private final DiskMap exported;
  private final Consumer<Item> constraints;

  /** An explicit stack, as a chain can be longer than any thread's. */
  private final List<Frame> path = new ArrayList<>();

  private final Map<Long, Integer> depths = new HashMap<>();

  private record Frame(long ordinal, Deque<Long> needs) {}

  /** {@code constraints} fires the events of the target's constraints on a mapped root. */
  public SelfRelated(
      ObjectType type, Context context, Scratch scratch, Consumer<Item> constraints) {
    this.type = type;
    this.context = context;
    this.directory = context.environment.directory();
    this.exported = new DiskMap(scratch);
    this.constraints = constraints;
  }

  public static boolean applies(ObjectType type) {
    return type.allRelationships()
        .anyMatch(relationship -> relationship.target().equals(type.name()));
  }

  /** Takes a root that has been exported and not mapped. */
  public void add(Item root) {
    if (!root.outOfScope) {
      directory.index(root);
      Bytes bytes = new Bytes(256).putLong(root.ordinal);
      ItemCodec.writeExported(root, bytes);
      exported.add(Directory.bytes(root.ordinal), bytes.toArray());
    }
  }

  public void resolve() {
    exported
        .values()
        .forEach(
            root -> {
              enter(root.getLong());
              while (!path.isEmpty()) {
                step(path.get(path.size() - 1));
              }
            });
  }

  private void enter(long ordinal) {
    if (directory.isComplete(type.name(), ordinal)) {
      return;
    }
    Integer depth = depths.putIfAbsent(ordinal, path.size());
    if (depth == null) {
      path.add(new Frame(ordinal, new ArrayDeque<>()));
    } else {
      while (path.size() > depth) {
        directory.completeInCycle(type, leave());
      }
    }
  }

  private long leave() {
    long ordinal = path.remove(path.size() - 1).ordinal;
    depths.remove(ordinal);
    return ordinal;
  }

  private void step(Frame frame) {
    if (!frame.needs.isEmpty()) {
      enter(frame.needs.remove());
      return;
    }
    ByteBuffer bytes = requireNonNull(exported.last(Directory.bytes(frame.ordinal)));
    Item root = ItemCodec.readExported(type, null, bytes.position(Long.BYTES), context);
    root.ordinal = frame.ordinal;
    try {
      root.mapRoot();
      constraints.accept(root);
      directory.complete(root, !root.outOfScope && !root.isRejectedRoot());
      leave();
    } catch (Directory.Pending pending) {
      frame.needs.addAll(pending.ordinals);
    }
    context.takeNewKeys(); // The ordinary pass meets them again, in order.
  }
}
