package org.mapwright.project.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.diff.Comparison.Figure;
import org.mapwright.runtime.output.RawRow;

/** Counts the rows of one table that differ, and keeps the first of them. For one thread. */
final class Findings {
  private final Pairing pairing;
  private final Kind added = new Kind();
  private final Kind removed = new Kind();
  private final Kind changed = new Kind();
  private final long[] byField;
  private long paired;

  /** The rows that differ in one way. They may come in any order. */
  private final class Kind {
    final TreeMap<Long, Rows.Row> first = new TreeMap<>();
    final Map<String, Long> groups = new HashMap<>();
    long count;

    /** No row from this one on is among the first. */
    long last = Long.MAX_VALUE;

    void keep(Rows.Row row) {
      first.put(row.number(), row);
      if (first.size() > pairing.limit) {
        last = first.pollLastEntry().getKey();
      }
    }

    void take(Kind other) {
      count += other.count;
      other.first.values().forEach(this::keep);
      other.groups.forEach((group, more) -> groups.merge(group, more, Long::sum));
    }

    Rows rows() {
      return new Rows(count, List.copyOf(first.values()));
    }
  }

  Findings(Pairing pairing) {
    this.pairing = pairing;
    this.byField = new long[pairing.names.size()];
  }

  void same() {
    paired++;
  }

  /** Two split rows with one key. */
  void pair(RawRow before, RawRow after) {
    paired++;
    boolean differs = false;
    List<Figure> told = after.number() < changed.last ? new ArrayList<>() : null;
    for (int i = 0; i < byField.length; i++) {
      int earlier = pairing.fields.earlier()[i];
      int later = pairing.fields.later()[i];
      if (!before.sameCell(earlier, after, later)) {
        differs = true;
        byField[i]++;
        if (told != null) {
          told.add(new Figure(pairing.names.get(i), before.cell(earlier), after.cell(later)));
        }
      }
    }
    changed.count += differs ? 1 : 0;
    if (differs && told != null) {
      changed.keep(new Rows.Row(after.number(), values(after, pairing.key.later()), told));
    }
  }

  /** Returns how many have been added so far. */
  long add(RawRow row) {
    return note(added, row, pairing.later, pairing.key.later());
  }

  /** Returns how many have been removed so far. */
  long remove(RawRow row) {
    return note(removed, row, pairing.earlier, pairing.key.earlier());
  }

  private long note(Kind kind, RawRow row, Side side, int[] key) {
    if (pairing.group != null) {
      kind.groups.merge(
          String.valueOf(row.cell(side.header().indexOf(pairing.group))), 1L, Long::sum);
    }
    if (row.number() < kind.last) {
      List<Figure> fields = new ArrayList<>();
      for (String name : side.header()) {
        String value = row.cell(fields.size());
        fields.add(kind == added ? new Figure(name, null, value) : new Figure(name, value, null));
      }
      kind.keep(new Rows.Row(row.number(), values(row, key), fields));
    }
    return ++kind.count;
  }

  private static List<@Nullable String> values(RawRow row, int[] cells) {
    return IntStream.of(cells).<@Nullable String>mapToObj(row::cell).toList();
  }

  void take(Findings other) {
    paired += other.paired;
    added.take(other.added);
    removed.take(other.removed);
    changed.take(other.changed);
    Arrays.setAll(byField, field -> byField[field] + other.byField[field]);
  }

  /** The rows that both files have, changed or not. */
  long paired() {
    return paired;
  }

  Rows added() {
    return added.rows();
  }

  Rows removed() {
    return removed.rows();
  }

  Rows changed() {
    return changed.rows();
  }

  Map<String, Long> changedFields() {
    Map<String, Long> fields = new LinkedHashMap<>();
    IntStream.range(0, byField.length)
        .filter(i -> byField[i] > 0)
        .forEach(i -> fields.put(pairing.names.get(i), byField[i]));
    return fields;
  }

  List<EventDifference.ByCode> groups() {
    return Stream.concat(added.groups.keySet().stream(), removed.groups.keySet().stream())
        .distinct()
        .sorted()
        .map(
            code ->
                new EventDifference.ByCode(
                    code,
                    added.groups.getOrDefault(code, 0L),
                    removed.groups.getOrDefault(code, 0L)))
        .toList();
  }
}
