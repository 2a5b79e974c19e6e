package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Rules;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.SourceScope;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Runs one export on one thread: makes an object of a row, and its children of theirs. */
final class Exporter {
  private final Export export;
  private final @Nullable Exporter parent;
  private final Staging staging;
  private final Context context;
  private final SourceScope scope;
  private final Exporter[] children;

  /** These three are the parent's, for a child that comes from the parent's row. */
  private final StagedRows rows;

  private final SourceRow row;
  private final int level;

  private boolean contested;

  Exporter(
      Export export,
      @Nullable Exporter parent,
      Staging staging,
      Context context,
      Rules rules,
      List<Exporter> byLevel) {
    this.export = export;
    this.parent = parent;
    this.staging = staging;
    this.context = context;
    Source source = export.source();
    rows = source == null ? requireNonNull(parent).rows : staging.of(source);
    row = source == null ? requireNonNull(parent).row : new SourceRow(source.columns());
    level = source == null ? requireNonNull(parent).level : byLevel.size();
    if (source != null) {
      byLevel.add(this);
    }
    scope = export.newScope(rules);
    scope.attachTo(row, parent == null ? null : parent.scope);
    children =
        export.children().stream()
            .map(child -> new Exporter(child, this, staging, context, rules, byLevel))
            .toArray(Exporter[]::new);
  }

  /** Rows under a filtered row become objects too, out of scope, so that each has a fate. */
  Item export(RootRows all, int record, @Nullable Item parentItem, boolean parentInScope) {
    Item item = start(all.records(), record, parentItem);
    boolean admitted = parentInScope && admit(item);
    if (admitted) {
      export.fill(scope);
    } else {
      Export.leaveOut(item);
    }
    boolean inScope = admitted && (parentItem != null || item.select());
    for (Exporter child : children) {
      child.exportAll(all, record, item, inScope);
    }
    return item;
  }

  private void exportAll(RootRows all, int parentRecord, Item parentItem, boolean inScope) {
    if (export.source() == null) {
      export(all, parentRecord, parentItem, inScope);
    } else if (requireNonNull(parent).level == 0) {
      for (int i = 1; i < all.size(); i++) {
        int record = all.recordOf(level, i);
        if (record >= 0) {
          export(all, record, parentItem, inScope);
        }
      }
    } else {
      all.under(level, parentItem.getRowNumber())
          .forEach(record -> export(all, record, parentItem, inScope));
    }
  }

  private Item start(byte[] records, int record, @Nullable Item parentItem) {
    Item item = context.create(export.type(), parentItem);
    if (export.source() == null) {
      item.setSourceRow(-1, row.number(), record, rows.origin(row));
    } else {
      row.moveTo(records, record);
      row.turnToRemains();
      item.setSourceRow(rows.index(), row.number(), record, rows.origin(row));
    }
    if (contested) {
      export.suspectSeveralParents(item);
    }
    scope.startRow(item);
    return item;
  }

  void suspectSeveralParents() {
    contested = true;
  }

  private boolean admit(Item item) {
    if (export.source() == null) {
      return export.admits(scope);
    }
    // With a fault behind a view's row, its filter cannot be trusted.
    Event carried = CarriedFault.of(rows, row, staging.all());
    if (carried != null) {
      item.record(carried);
      Export.distrust(scope);
      return true;
    }
    if (!export.admits(scope)) {
      return false;
    }
    export.convert(scope, rows.joined());
    return true;
  }

  Feed.Orphan orphan(byte[] records, int record) {
    Item item = start(records, record, null);
    List<@Nullable Object> key = new ArrayList<>();
    export.joinColumns().forEach(cell -> key.add(row.text(cell)));
    Event fault = CarriedFault.of(rows, row, staging.all());
    fault = fault == null ? rows.unjoinable(row) : fault;
    if (fault != null) {
      // An unreadable row has an event of its own, and this one has no root to hold back.
      if (!fault.type().code().equals(Fault.INCOMPLETE.name())) {
        item.record(fault);
      }
      return new Feed.Orphan(item, Values.key(key), Fate.UNREADABLE);
    }
    if (export.filtersAlone() && !export.admits(scope)) {
      return new Feed.Orphan(item, Values.key(key), Fate.FILTERED);
    }
    export.orphan(scope, requireNonNull(parent).export.type().name(), key);
    return new Feed.Orphan(item, Values.key(key), Fate.ORPHANED);
  }
}
