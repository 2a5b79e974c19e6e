package org.mapwright.diagram.spec;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An earlier version to compare with.
 *
 * @param name for the reader
 * @param published whether it is a published Target Map, which has only what Source Maps may know
 */
public record Baseline(String name, Contents contents, boolean published) {
  /** The rows of now, each with its revision, and the removed ones where they stood. */
  List<Entry> compare(Topic topic, List<List<String>> now) {
    Map<List<String>, List<String>> old = byKey(topic, contents.rows(topic));
    Map<List<String>, List<String>> current = byKey(topic, now);
    ListMultimap<List<String>, Entry> removedAfter = ArrayListMultimap.create();
    List<String> kept = List.of();
    for (Map.Entry<List<String>, List<String>> row : old.entrySet()) {
      if (current.containsKey(row.getKey())) {
        kept = row.getKey();
      } else if (covers(topic, row.getValue())) {
        removedAfter.put(
            kept, new Entry(topic, row.getValue(), row.getValue(), Entry.Revision.REMOVED));
      }
    }
    List<Entry> entries = new ArrayList<>(removedAfter.get(List.of()));
    current.forEach(
        (key, cells) -> {
          entries.add(revised(topic, cells, covers(topic, cells) ? old.get(key) : cells));
          entries.addAll(removedAfter.get(key));
        });
    return entries;
  }

  private static Entry revised(Topic topic, List<String> cells, @Nullable List<String> before) {
    return before == null
        ? new Entry(topic, cells, cells, Entry.Revision.ADDED)
        : new Entry(
            topic,
            cells,
            before,
            before.equals(cells) ? Entry.Revision.SAME : Entry.Revision.CHANGED);
  }

  private boolean covers(Topic topic, List<String> cells) {
    if (!published) {
      return topic.isAgreed();
    }
    return topic.isPublished()
        && contents.rows(Topic.OBJECTS).stream()
            .anyMatch(object -> object.get(0).equals(cells.get(0)));
  }

  /** Rows with one key are told apart by their order. */
  private static Map<List<String>, List<String>> byKey(Topic topic, List<List<String>> rows) {
    Map<List<String>, List<String>> byKey = new LinkedHashMap<>();
    Multiset<List<String>> seen = HashMultiset.create();
    for (List<String> cells : rows) {
      List<String> key = new ArrayList<>(cells.subList(0, topic.keys()));
      key.add(Integer.toString(seen.add(List.copyOf(key), 1)));
      byKey.put(key, cells);
    }
    return byKey;
  }
}
