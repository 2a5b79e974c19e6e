package org.mapwright.discovery.profile;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.runtime.source.RowBlock;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.store.KeyHash;

/**
 * Finds the columns that tell a table's rows apart. If no single one does, it reads the table again
 * for sets of them.
 */
final class CandidateKeys {
  private static final int COLUMNS_TRIED = 8;
  private static final int MOST_SETS = 40;
  private static final int FINGERPRINTS = 1 << 24;

  @SuppressWarnings("ArrayRecordComponent") // Read for each row, and never compared.
  private record Trial(int[] columns, Fingerprints seen) {}

  private final RowSupply supply;
  private final List<ColumnProfile> columns;
  private final long rows;
  private final long pieces;

  /**
   * @param pieces how many of them the first pass has read
   */
  CandidateKeys(RowSupply supply, List<ColumnProfile> columns, long rows, long pieces) {
    this.supply = supply;
    this.columns = columns;
    this.rows = rows;
    this.pieces = pieces;
  }

  List<List<String>> find() {
    List<List<String>> single =
        columns.stream()
            .filter(ColumnProfile::isKey)
            .map(profile -> profile.column().name())
            .sorted(Comparator.comparing(name -> !Links.namesKey(name)))
            .map(List::of)
            .toList();
    return rows < 2 ? List.of() : single.isEmpty() ? composite() : single;
  }

  private List<List<String>> composite() {
    List<int[]> sets = sets();
    List<Trial> trials = new ArrayList<>();
    sets.forEach(set -> trials.add(new Trial(set, new Fingerprints(FINGERPRINTS / sets.size()))));
    if (!trials.isEmpty()) {
      read(trials);
    }
    List<List<String>> keys = new ArrayList<>();
    for (Trial trial : trials) {
      List<String> key =
          IntStream.of(trial.columns).mapToObj(i -> columns.get(i).column().name()).toList();
      if (keys.stream().noneMatch(key::containsAll)) {
        keys.add(key);
      }
    }
    return keys;
  }

  /**
   * The pairs and then the triples of the first full columns that have enough values between them.
   */
  private List<int[]> sets() {
    Set<Integer> full =
        IntStream.range(0, columns.size())
            .filter(
                i ->
                    columns.get(i).canIdentify()
                        && columns.get(i).counts().nulls() == 0
                        && columns.get(i).counts().distinct() > 1)
            .limit(COLUMNS_TRIED)
            .boxed()
            .collect(Collectors.toCollection(LinkedHashSet::new));
    return IntStream.rangeClosed(2, Math.min(3, full.size()))
        .boxed()
        .flatMap(size -> Sets.combinations(full, size).stream())
        .filter(
            set ->
                set.stream()
                        .mapToDouble(i -> columns.get(i).counts().distinct())
                        .reduce(1, (a, b) -> a * b)
                    >= rows)
        .map(set -> set.stream().mapToInt(i -> i).toArray())
        .limit(MOST_SETS)
        .toList();
  }

  /**
   * Leaves the trials that no two rows share. Most fail early, so they are judged whenever the rows
   * have doubled.
   */
  private void read(List<Trial> trials) {
    KeyHash hash = new KeyHash();
    RowBlock block = new RowBlock(1 << 16);
    try (TableReader reader = supply.reader().get()) {
      for (long read = 1; read <= pieces && !trials.isEmpty(); read++) {
        block.clear();
        Optional.ofNullable(reader.next()).ifPresent(piece -> piece.parseInto(block));
        for (SourceRow row = new SourceRow().over(block.bytes()); row.advance(); ) {
          for (Trial trial : row.isReadable() ? trials : List.<Trial>of()) {
            trial.seen.add(hash(trial.columns, row, block.bytes().array(), hash), 1);
          }
        }
        if (Long.bitCount(read) == 1 || read == pieces) {
          trials.forEach(trial -> trial.seen.settle());
          trials.removeIf(trial -> trial.seen.repeats());
        }
      }
    }
  }

  private static long hash(int[] cells, SourceRow row, byte[] block, KeyHash hash) {
    hash.start(0);
    for (int cell : cells) {
      int from = row.from(cell);
      hash.add(block, Math.max(0, from), from < 0 ? 0 : row.to(cell));
    }
    return hash.finish().high();
  }
}
