package org.mapwright.discovery.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.ForeignKey;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.runtime.value.Refusal;

/**
 * What some tables hold, and how they belong together.
 *
 * @param fewest nothing is shown that fewer rows have; 0 if nothing is hidden
 */
public record Profile(
    List<TableProfile> tables, List<Link> links, List<Notice> notices, long fewest) {
  private static final int ROWS_THAT_CONVINCE = 100;

  /**
   * Reads the tables. One that cannot be read is named among the notices.
   *
   * @param mostRows of each table; it may read some more
   */
  public static Profile of(List<RowSupply> supplies, List<Notice> earlier, long mostRows) {
    return scan(supplies, earlier, mostRows, Links::among);
  }

  /** The same with no links. */
  public static Profile unlinked(List<RowSupply> supplies, List<Notice> earlier, long mostRows) {
    return scan(supplies, earlier, mostRows, results -> List.of());
  }

  private static Profile scan(
      List<RowSupply> supplies,
      List<Notice> earlier,
      long mostRows,
      Function<List<TableScan.Result>, List<Link>> linker) {
    List<Notice> notices = new ArrayList<>(earlier);
    List<TableScan.Result> results = new ArrayList<>();
    int columns = supplies.stream().mapToInt(supply -> supply.table().columns().size()).sum();
    for (RowSupply supply : supplies) {
      try {
        results.add(new TableScan(supply, mostRows, columns).run(notices::add));
      } catch (Refusal e) {
        notices.add(Notice.gap(String.valueOf(e.getMessage())));
      }
    }
    return new Profile(
        results.stream().map(TableScan.Result::profile).toList(),
        linker.apply(results),
        notices,
        0);
  }

  /** For sharing. The cause of an unreadable row can quote a cell, so only their number stays. */
  public Profile hiding(long rarerThan) {
    return new Profile(
        tables.stream().map(table -> table.hiding(rarerThan)).toList(),
        links,
        notices.stream().map(TableScan::withoutCause).distinct().toList(),
        rarerThan);
  }

  /** The tables, with the likeliest key and the references that their rows suggest. */
  public Inventory inventory() {
    return new Inventory(tables.stream().map(this::withKeys).toList(), notices);
  }

  private DiscoveredTable withKeys(TableProfile profile) {
    DiscoveredTable table = profile.table();
    List<ForeignKey> references =
        !table.foreignKeys().isEmpty()
            ? table.foreignKeys()
            : links.stream()
                .filter(link -> link.table().equals(table.name()))
                .map(
                    link ->
                        new ForeignKey(
                            List.of(link.column()),
                            link.target(),
                            List.of(link.targetColumn()),
                            false))
                .toList();
    Stream<List<String>> referenced =
        links.stream()
            .filter(link -> link.target().equals(table.name()))
            .map(link -> List.of(link.targetColumn()));
    // Few rows are distinct in most columns by chance.
    Predicate<String> identifies =
        name ->
            Links.namesKey(name)
                || references.stream().anyMatch(reference -> reference.columns().contains(name));
    Stream<List<String>> likely =
        profile.keys().stream()
            .filter(
                key ->
                    key.stream().allMatch(identifies)
                        || (profile.rows() >= ROWS_THAT_CONVINCE
                            && key.equals(List.of(table.columns().get(0).name()))));
    return table.withKeys(
        table.key().isEmpty()
            ? Stream.concat(referenced, likely).findFirst().orElse(List.of())
            : table.key(),
        references);
  }
}
