package org.mapwright.runtime.source;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Export;
import org.mapwright.runtime.engine.SelfRelated;
import org.mapwright.runtime.engine.Source;

/** Decides which tables are not staged, but read by a {@link StreamedFeed}. */
final class Streams {
  private final Staging staging;

  /** The exports that could be streamed, by the first tables of their views. */
  private final Map<Source, Export> wanted = new HashMap<>();

  private final Map<Export, StreamedFeed.Plan> plans = new LinkedHashMap<>();
  private @Nullable Means means;

  /**
   * What streams need.
   *
   * @param again opens a table once more
   * @param memory for indexes, which are held until the run ends
   */
  record Means(Function<Source.Table, TableReader> again, Environment environment, long memory) {}

  Streams(Staging staging) {
    this.staging = staging;
  }

  void allow(Collection<Export> roots, Means given) {
    means = given;
    for (Export root : roots) {
      StagedRows first = staging.streamable(requireNonNull(root.source()));
      // The roots of a type that is related to itself are read twice in each attempt.
      if (first != null
          && root.hierarchy().skip(1).allMatch(child -> child.source() == null)
          && !SelfRelated.applies(root.type())) {
        wanted.put(first.source(), root);
      }
    }
  }

  /** Whether the table has to come after those that it is joined to. */
  boolean wants(Source.Table table) {
    return wanted.containsKey(table);
  }

  /** Whether the table is to be left unread. */
  boolean takes(Source.Table table, TableReader reader) {
    Export root = wanted.get(table);
    if (root == null || !reader.isStreamable()) {
      return false;
    }
    StagedRows view = staging.of(requireNonNull(root.source()));
    Means given = requireNonNull(means);
    DirectJoin join = staging.join(view, given.environment, given.memory).orElse(null);
    if (join == null || !join.isLookup()) {
      return false;
    }
    Iterator<TableReader> open = List.of(reader).iterator();
    plans.put(
        root,
        new StreamedFeed.Plan(
            root,
            staging.of(table),
            join,
            () -> open.hasNext() ? open.next() : given.again.apply(table)));
    staging.noteStreamed(view);
    return true;
  }

  StreamedFeed.@Nullable Plan of(Export root) {
    return plans.get(root);
  }

  List<Source.Table> tables() {
    return plans.values().stream().map(plan -> (Source.Table) plan.table().source()).toList();
  }
}
