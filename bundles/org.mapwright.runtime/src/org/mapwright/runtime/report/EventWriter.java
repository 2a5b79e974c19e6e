package org.mapwright.runtime.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.source.Staging;

/** Puts events into words. */
public record EventWriter(Staging staging, String language) {
  public void describe(Item root, Item item, String key, List<EventRecord> out) {
    String child = root == item ? "" : path(root, item);
    item.getEvents().forEach(event -> out.add(describe(event, root.getType().name(), key, child)));
  }

  public EventRecord describe(Event event, String object, String key, String child) {
    return new EventRecord(
        event.type(),
        object,
        key,
        child,
        event.type().message(language, event.arguments()),
        event.place(),
        staging.file(event.origin()),
        staging.line(event.origin()),
        event.arguments(),
        event.cause());
  }

  public static String path(Item root, Item item) {
    Item parent = requireNonNull(item.getParentItem());
    return (parent == root ? "" : path(root, parent) + " / ") + item;
  }
}
