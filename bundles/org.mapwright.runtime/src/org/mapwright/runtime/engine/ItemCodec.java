package org.mapwright.runtime.engine;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.store.ValueCodec;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Objects as bytes: what related objects read of them, or all that was exported. */
final class ItemCodec {
  private static final int FAILED = ValueCodec.FIRST_FREE_TAG;
  private static final int CHILDREN = FAILED + 1;
  private static final int RELATED = FAILED + 2;
  private static final int ALL_RELATED = FAILED + 3;

  private ItemCodec() {}

  static void writeShared(Item item, Bytes out) {
    for (int slot = 0; slot < item.slots.length; slot++) {
      if (item.slots[slot].shared || isKey(item.type, slot)) {
        write(item, item.force(slot), out);
      }
    }
  }

  static Item readShared(ObjectType type, @Nullable Item parent, ByteBuffer in, Context context) {
    Item item = context.create(type, parent);
    for (int slot = 0; slot < item.slots.length; slot++) {
      if (item.slots[slot].shared || isKey(type, slot)) {
        item.values[slot] = read(item, in);
      }
    }
    return item;
  }

  private static boolean isKey(ObjectType type, int slot) {
    return Arrays.binarySearch(type.keys, slot) >= 0;
  }

  static void writeExported(Item item, Bytes out) {
    Severity worst =
        item.getEvents().stream()
            .map(event -> event.type().severity())
            .max(Comparator.naturalOrder())
            .orElse(Severity.INFO);
    out.putByte(worst.ordinal());
    for (int slot = 0; slot < item.type.externals; slot++) {
      write(item, item.force(slot), out);
    }
    List<Item> children = item.children.stream().filter(child -> !child.outOfScope).toList();
    out.putInt(children.size());
    for (Item child : children) {
      writeExported(child, out.putInt(item.type.children().indexOf(child.type)));
    }
  }

  /** The events of the export come back as one, which rejects as much as they did. */
  static Item readExported(ObjectType type, @Nullable Item parent, ByteBuffer in, Context context) {
    Item item = context.create(type, parent);
    item.record(
        new Event(
            EventType.of(Fault.INVALID_VALUE, Severity.values()[in.get()]),
            type.place(),
            Origin.NONE,
            List.of()));
    for (int slot = 0; slot < type.externals; slot++) {
      item.values[slot] = read(item, in);
    }
    for (int left = in.getInt(); left > 0; left--) {
      readExported(type.children().get(in.getInt()), item, in, context);
    }
    return item;
  }

  private static void write(Item owner, Object value, Bytes out) {
    if (value == Marker.FAILED) {
      out.putByte(FAILED);
    } else if (value instanceof Item related) {
      link(RELATED, List.of(related), out);
    } else if (value instanceof List<?> list) {
      List<Item> items = list.stream().map(Item.class::cast).toList();
      if (!items.isEmpty() && items.get(0).parent == null) {
        link(ALL_RELATED, items, out);
        return;
      }
      out.putByte(CHILDREN).putInt(items.size());
      items.forEach(
          child -> writeShared(child, out.putInt(owner.type.children().indexOf(child.type))));
    } else {
      ValueCodec.write(value == Marker.NULL ? null : value, out);
    }
  }

  private static void link(int tag, List<Item> items, Bytes out) {
    ValueCodec.write(items.get(0).type.name(), out.putByte(tag));
    out.putInt(items.size());
    items.forEach(item -> out.putLong(item.ordinal));
  }

  private static Object read(Item owner, ByteBuffer in) {
    int tag = in.get();
    if (tag == FAILED) {
      return Marker.FAILED;
    }
    if (tag == CHILDREN) {
      List<Item> children = new ArrayList<>();
      for (int left = in.getInt(); left > 0; left--) {
        children.add(readShared(owner.type.children().get(in.getInt()), owner, in, owner.context));
      }
      return children;
    }
    if (tag == RELATED || tag == ALL_RELATED) {
      String type = Values.text(ValueCodec.read(in.get(), in));
      return new Directory.Link(
          type, Stream.generate(in::getLong).limit(in.getInt()).toList(), tag == ALL_RELATED);
    }
    return Objects.requireNonNullElse(ValueCodec.read(tag, in), Marker.NULL);
  }
}
