package org.mapwright.runtime.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.output.CsvBuffer;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.source.ExportDatabase;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.source.SourceRow;
import org.mapwright.runtime.source.StagedRows;
import org.mapwright.runtime.source.Staging;
import org.mapwright.runtime.store.Bytes;
import org.mapwright.runtime.value.Values;

/** Tells how one traced root went from its source rows through its rules to its target rows. */
public final class Explanation {
  private static final int MOST_ROWS = 20;

  private final Staging staging;
  private final List<Account.Part> parts = new ArrayList<>();

  /** The cells of the source rows to show, and for a view's rows what they are made of. */
  private final Map<Long, List<Account.Cell>> cells = new HashMap<>();

  private final Map<Long, List<Long>> inputs = new HashMap<>();

  public Explanation(Staging staging) {
    this.staging = staging;
  }

  public Account tell(Item root, Fate fate, List<EventRecord> events) {
    Set<Long> wanted = new HashSet<>();
    collect(root, wanted);
    for (int i = staging.all().size() - 1; i >= 0; i--) {
      fetch(staging.all().get(i), wanted);
    }
    tell(root, fate, 0);
    return new Account(parts, events);
  }

  private static void collect(Item item, Set<Long> wanted) {
    if (item.getRowSet() >= 0) {
      wanted.add(Origin.of(item.getRowSet(), item.getRowNumber()));
    }
    item.getChildren().forEach(child -> collect(child, wanted));
  }

  private void fetch(StagedRows rows, Set<Long> wanted) {
    if (wanted.stream().noneMatch(id -> Origin.table(id) == rows.index())) {
      return;
    }
    Bytes buffer = new Bytes(0);
    List<Column> columns = rows.source().columns();
    for (int block = 0; block < rows.spool().blocks(); block++) {
      SourceRow row = new SourceRow().over(rows.spool().read(block, buffer));
      while (row.advance()) {
        long id = Origin.of(rows.index(), row.number());
        if (wanted.contains(id)) {
          row.turnToRemains();
          cells.put(
              id,
              IntStream.range(0, columns.size())
                  .mapToObj(i -> new Account.Cell(columns.get(i).name(), row.text(i)))
                  .toList());
        }
      }
    }
    if (rows.source() instanceof Source.View view) {
      fetchLineage(rows, view, wanted);
    }
  }

  private void fetchLineage(StagedRows rows, Source.View view, Set<Long> wanted) {
    try (ExportDatabase.Cursor lineage =
        staging
            .database(rows.map())
            .read(rows.map().name(), view.name() + Staging.LINEAGE, view.inputs().size() + 1)) {
      while (lineage.next()) {
        long id = Origin.of(rows.index(), lineage.number(0));
        for (int input = 0; input < view.inputs().size() && wanted.contains(id); input++) {
          long source =
              Origin.of(
                  staging.of(rows.map(), view.inputs().get(input)).index(),
                  lineage.number(input + 1));
          if (Origin.line(source) != 0) {
            wanted.add(source);
            inputs.computeIfAbsent(id, key -> new ArrayList<>()).add(source);
          }
        }
      }
    }
  }

  private void tell(Item item, Fate fateAbove, int depth) {
    Fate fate = item.isOutOfScope() ? Fate.FILTERED : item.isDropped() ? Fate.REJECTED : fateAbove;
    parts.add(
        new Account.Part(
            depth,
            item.getType().name(),
            item
                + (item.getType().hasKey() || item.getPosition() == 0
                    ? ""
                    : " " + item.getPosition()),
            fate,
            item.getRowSet() < 0 ? null : input(Origin.of(item.getRowSet(), item.getRowNumber())),
            item.getTrace(),
            Stream.iterate(
                    item.getFirstRow(), row -> row != null && fate == Fate.DELIVERED, Row::next)
                .map(Explanation::output)
                .toList()));
    item.getChildren().forEach(child -> tell(child, fate, depth + 1));
  }

  private static Account.Output output(Row row) {
    Bytes csv = new CsvBuffer(0).row(row).bytes();
    List<String> names = row.structure().fieldNames();
    return new Account.Output(
        row.structure().name(),
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    new Account.Cell(
                        names.get(i), row.get(i) == null ? null : Values.text(row.get(i))))
            .toList(),
        new String(csv.array(), 0, csv.size() - 1, UTF_8));
  }

  private Account.Input input(long id) {
    Source source = staging.all().get(Origin.table(id)).source();
    List<Long> rows = inputs.getOrDefault(id, List.of()).stream().distinct().toList();
    return new Account.Input(
        source instanceof Source.Table
            ? staging.file(id) + ":" + staging.line(id)
            : "view " + source.name(),
        cells.getOrDefault(id, List.of()),
        rows.stream().limit(MOST_ROWS).map(this::input).toList(),
        Math.max(0, rows.size() - MOST_ROWS));
  }
}
