package org.mapwright.runtime.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
  private static final int PLACE_COLUMN = 76;
  private static final int MOST_ROWS = 20;

  private final Staging staging;
  private final List<String> lines = new ArrayList<>();

  /** The cells of the source rows to show, and for a view's rows what they are made of. */
  private final Map<Long, String> cells = new HashMap<>();

  private final Map<Long, List<Long>> inputs = new HashMap<>();

  public Explanation(Staging staging) {
    this.staging = staging;
  }

  public List<String> tell(Item root, Fate fate, List<EventRecord> events) {
    Set<Long> wanted = new HashSet<>();
    collect(root, wanted);
    for (int i = staging.all().size() - 1; i >= 0; i--) {
      fetch(staging.all().get(i), wanted);
    }
    tell(root, fate, "");
    if (!events.isEmpty()) {
      lines.add("Events");
      events.forEach(
          event -> lines.add("  " + (event.child().isEmpty() ? "" : event.child() + ": ") + event));
    }
    return lines;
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
                  .mapToObj(i -> columns.get(i).name() + "=" + Values.literal(row.text(i)))
                  .collect(Collectors.joining(" ")));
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

  private void tell(Item item, Fate fateAbove, String indent) {
    Fate fate = item.isOutOfScope() ? Fate.FILTERED : item.isDropped() ? Fate.REJECTED : fateAbove;
    lines.add(
        indent
            + item
            + (item.getType().hasKey() || item.getPosition() == 0 ? "" : " " + item.getPosition())
            + ": "
            + fate.word());
    if (item.getRowSet() >= 0) {
      source(Origin.of(item.getRowSet(), item.getRowNumber()), indent + "  ");
    }
    item.getTrace().forEach(step -> lines.add(aligned(step, indent + "  ")));
    for (Row row = item.getFirstRow(); row != null && fate == Fate.DELIVERED; row = row.next()) {
      Bytes csv = new CsvBuffer(0).row(row).bytes();
      lines.add(
          indent
              + "  to "
              + row.structure().name()
              + ": "
              + new String(csv.array(), 0, csv.size() - 1, UTF_8));
    }
    item.getChildren().forEach(child -> tell(child, fate, indent + "  "));
  }

  /** A step may end with a tab and its place in the map, which is set in a column of its own. */
  private static String aligned(String step, String indent) {
    int tab = step.lastIndexOf('\t');
    if (tab < 0 || step.startsWith(" ")) {
      return indent + step;
    }
    String text = indent + step.substring(0, tab);
    return text + " ".repeat(Math.max(2, PLACE_COLUMN - text.length())) + step.substring(tab + 1);
  }

  private void source(long id, String indent) {
    Source source = staging.all().get(Origin.table(id)).source();
    String place =
        source instanceof Source.Table
            ? staging.file(id) + ":" + staging.line(id)
            : "view " + source.name();
    lines.add(indent + "from " + place + "  " + cells.get(id));
    List<Long> parts = inputs.getOrDefault(id, List.of()).stream().distinct().toList();
    parts.stream().limit(MOST_ROWS).forEach(part -> source(part, indent + "  "));
    if (parts.size() > MOST_ROWS) {
      lines.add(indent + "  and " + (parts.size() - MOST_ROWS) + " more rows");
    }
  }
}
