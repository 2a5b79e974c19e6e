package org.mapwright.project.stores;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.discovery.text.TableText;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.matching.Fields;
import org.mapwright.matching.TableMatcher;
import org.mapwright.model.MapPart;
import org.mapwright.model.Named;
import org.mapwright.model.Store;
import org.mapwright.model.Table;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.value.Refusal;

/** Compares the tables of one store with their declarations, and edits these to follow. */
final class StoreDrift {
  private final Draft draft;
  private final DataStore store;
  private final Rescan.Options options;
  private final Scan scan;
  private final List<StoreReport.Difference> differences = new ArrayList<>();

  StoreDrift(Draft draft, DataStore store, Rescan.Options options) {
    this.draft = draft;
    this.store = store;
    this.options = options;
    this.scan = store.scan();
  }

  private WholeMap map() {
    return store.holder().in(draft.model().analysis());
  }

  private Table table(String name) {
    return requireNonNull(map().named(Table.class).get(name));
  }

  StoreReport follow() {
    List<String> tables =
        map().isTarget()
            ? List.copyOf(store.structures().keySet())
            : map().all(Table.class).stream().filter(scan::holds).map(Table::getName).toList();
    String problem = "";
    try {
      if (map().isTarget()) {
        store.structures().forEach(this::structure);
      } else {
        sourceTables(tables);
      }
    } catch (Refusal e) {
      problem = String.valueOf(e.getMessage());
    }
    return new StoreReport(
        store.name(), scan.place(), store.isAutomatic(), tables, differences, problem);
  }

  private void structure(String name, String realName) {
    scan.find(realName, Discovered.SAMPLED_ROWS)
        .ifPresentOrElse(
            real -> compare(name, real),
            () -> differences.add(Draft.remark(name, "there is no table " + realName + " yet")));
  }

  private void compare(String name, DiscoveredTable real) {
    MatchRules written = Matchings.of(map());
    Threshold threshold = options.threshold();
    MatchRules rules =
        threshold == null
            ? written
            : new MatchRules(threshold, written.switches(), written.verdicts());
    differences.addAll(
        new TableDrift(draft, store.holder(), name, real)
            .follow(rules.forRun(), !options.automatic()));
  }

  private void sourceTables(List<String> tables) {
    Maps maps = draft.model().analysis().maps();
    // Several Source Maps may share a folder, and a file that one of them reads is not new.
    List<WholeMap> readers = map().first() instanceof Store ? List.of(map()) : maps.all();
    List<DiscoveredTable> others =
        new ArrayList<>(
            scan.others(
                readers.stream().flatMap(it -> it.all(Table.class).stream()).toList(),
                readers.stream().flatMap(it -> it.all(ValueSet.class).stream()).toList(),
                why -> differences.add(Draft.remark("", "not read: " + why))));
    for (String name : tables) {
      try {
        if (scan.canCompare(table(name))) {
          scan.find(table(name))
              .ifPresentOrElse(real -> compare(name, real), () -> missing(name, others));
        } else {
          differences.add(
              Draft.remark(name, "not compared, as positions or paths find its columns"));
        }
      } catch (Refusal e) {
        differences.add(Draft.open(name, String.valueOf(e.getMessage())));
      }
    }
    // A run needs each table that its Source Map declares, so a stray file must not get in unseen.
    if (store.wantsAllTables() && (!options.automatic() || map().first() instanceof Store)) {
      add(others);
    } else if (!others.isEmpty()) {
      differences.add(
          Draft.remark(
              "",
              "not declared: "
                  + others.stream().map(DiscoveredTable::name).collect(Collectors.joining(", "))));
    }
  }

  private void missing(String name, List<DiscoveredTable> others) {
    Table table = table(name);
    Fields declared = new Fields(name, table.getColumns().stream().map(Discovered::field).toList());
    List<TableMatcher.TablePair> likely =
        TableMatcher.match(
            others.stream().map(Discovered::fields).toList(),
            List.of(declared),
            MatchRules.NONE.forReview(),
            List.of());
    String hint =
        likely.stream()
            .map(
                it ->
                    "; if it is now "
                        + it.source().table()
                        + " ("
                        + it.reason()
                        + "), change its `from`")
            .collect(Collectors.joining());
    likely.forEach(it -> others.removeIf(other -> other.name().equals(it.source().table())));
    differences.add(Draft.open(name, Objects.toString(table.getFile(), name) + " is gone" + hint));
  }

  private void add(List<DiscoveredTable> others) {
    DistinctNames names =
        new DistinctNames(map().named(Named.class).keySet().toArray(String[]::new));
    List<DiscoveredTable> tables =
        others.stream().map(it -> loosened(it).renamed(names::take)).toList();
    TableText writer = scan.writer(tables);
    for (DiscoveredTable table : tables) {
      differences.add(
          draft.attempt(
              table.name(),
              "the table is new",
              model -> List.of(declare(model, writer.table(table)))));
    }
  }

  /** Sizes that a few rows suggest would reject the first longer value. */
  private static DiscoveredTable loosened(DiscoveredTable table) {
    DiscoveredTable plain =
        table.withKeys(Discovered.isInferred(table) ? List.of() : table.key(), List.of());
    return Discovered.isInferred(table)
        ? plain.withColumns(
            table.columns().stream().map(it -> it.withType(Discovered.loose(it.type()))).toList())
        : plain;
  }

  /** After the last table, or else at the start of the map. */
  private Edit declare(LiveModel model, String text) {
    List<Table> tables = map().all(Table.class);
    MapPart part = map().first();
    if (part instanceof Store own) {
      boolean isFirst = part.getDeclarations().isEmpty() && !own.isAutomatic();
      return new Edits(model).addMembers(part, List.of((isFirst ? "" : "\n") + text.strip()));
    }
    Span span = tables.isEmpty() ? Piece.nameOf(part) : Piece.spanOf(tables.get(tables.size() - 1));
    Lines lines = model.lines(span.file());
    int end = tables.isEmpty() ? lines.text().indexOf('{', span.end()) + 1 : span.end();
    boolean commented =
        lines.text().substring(end, lines.end(lines.lineOf(end))).strip().startsWith("//");
    String block = "\n\n" + text.strip().indent(2).stripTrailing();
    return Edit.insert(
        span.file(),
        commented ? lines.end(lines.lineOf(end)) : end,
        block.replace("\n", lines.separator()));
  }
}
