package org.mapwright.project.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.output.RawRows;
import org.mapwright.runtime.store.Scratch;

/** The earlier and the later file of one table, of which one may be absent. */
final class FilePair {
  private static final int SAMPLE = 20_000;
  private static final int LONGEST_GUESS = 4;

  private final Side earlier;
  private final Side later;
  private final Path work;

  FilePair(Side earlier, Side later, Path work) {
    this.earlier = earlier;
    this.later = later;
    this.work = work;
  }

  @Nullable Path before() {
    return earlier.shown();
  }

  @Nullable Path after() {
    return later.shown();
  }

  TableDifference.Presence presence() {
    if (before() == null) {
      return TableDifference.Presence.NEW;
    }
    return after() == null ? TableDifference.Presence.GONE : TableDifference.Presence.BOTH;
  }

  private boolean hasBoth() {
    return presence() == TableDifference.Presence.BOTH;
  }

  List<String> commonFields() {
    return hasBoth()
        ? later.header().stream().filter(earlier.header()::contains).toList()
        : (after() == null ? earlier : later).header();
  }

  List<String> fieldsAdded() {
    return later.header().stream()
        .filter(field -> hasBoth() && !earlier.header().contains(field))
        .toList();
  }

  List<String> fieldsRemoved() {
    return earlier.header().stream()
        .filter(field -> hasBoth() && !later.header().contains(field))
        .toList();
  }

  /** The fewest leading fields that tell the first rows apart; none if no few do. */
  List<String> guessKey() {
    List<String> common = commonFields();
    for (int length = 1; length < Math.min(common.size(), LONGEST_GUESS + 1); length++) {
      List<String> key = common.subList(0, length);
      if (tellsApart(earlier, key) && tellsApart(later, key)) {
        return key;
      }
    }
    return List.of();
  }

  private static boolean tellsApart(Side side, List<String> key) {
    List<Long> hashes = sample(side, key);
    return new HashSet<>(hashes).size() == hashes.size();
  }

  /** Whether each file has one value in this field throughout, and the other file another. */
  boolean differsThroughout(String field) {
    if (!hasBoth() || !commonFields().contains(field)) {
      return false;
    }
    Set<Long> first = new HashSet<>(sample(earlier, List.of(field)));
    Set<Long> second = new HashSet<>(sample(later, List.of(field)));
    return first.size() == 1 && second.size() == 1 && !first.equals(second);
  }

  /** The hashes of these fields in the first rows. */
  private static List<Long> sample(Side side, List<String> fields) {
    int[] cells = side.positions(fields);
    List<Long> hashes = new ArrayList<>();
    side.each(row -> hashes.add(row.hash(cells)) && hashes.size() < SAMPLE);
    return hashes;
  }

  /**
   * Pairs the rows.
   *
   * @param fields those that count
   * @param unique whether no file has a key twice
   * @param group the field by whose values added and removed rows are counted, if any
   */
  Findings compare(
      List<String> fields, List<String> key, boolean unique, int limit, @Nullable String group) {
    Pairing pairing =
        new Pairing(earlier, later, fields, key.isEmpty() ? fields : key, limit, group);
    Findings found = new Findings(pairing);
    if (earlier.csv() == null || later.csv() == null || fields.isEmpty()) {
      earlier.each(row -> found.remove(row) > 0);
      later.each(row -> found.add(row) > 0);
      return found;
    }
    try (Scratch scratch = new Scratch(work);
        RawRows first = new RawRows(earlier.csv());
        RawRows second = new RawRows(later.csv())) {
      Leftovers leftovers = new Leftovers(pairing, unique, scratch);
      new Lockstep(pairing, unique ? pairing.key : pairing.fields, found, leftovers)
          .walk(first, second);
      leftovers.settle(found);
    }
    return found;
  }
}
