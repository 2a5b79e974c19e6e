package org.mapwright.connectors.tree;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.header.Healer;
import org.mapwright.matching.Alignment;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Pair;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/**
 * Heals the columns of a document that are found by name. It has no header, and may leave out what
 * has no value, so only a column that no row has can be gone.
 */
final class DocumentDrift {
  /** About the bytes of the first rows, whose elements stand in for a header. */
  private static final int SAMPLE = 1 << 18;

  private static final int MOST_STEPS = 50_000;

  /** Names that share a word reach this, even opposite ones. */
  private static final double SUSPECT = 0.15;

  private DocumentDrift() {}

  /** The table, with the names that the file has for renamed columns. */
  static TableFile healed(TableFile file, FileKind kind, String path) throws IOException {
    Healing healing = healing(file);
    if (healing == null) {
      return file;
    }
    Collector sample = Document.open(file, kind, document -> sample(file, document, path));
    List<Pair> renamed = align(healing, sample).renamed();
    renamed.forEach(pair -> healing.note(Healer.renaming(pair, healing)));
    return new TableFile(
        file.path(),
        file.encoding(),
        file.sheet(),
        file.columns().stream().map(column -> renamed(column, renamed)).toList(),
        file.layout());
  }

  private static Collector sample(TableFile file, Document document, String path)
      throws IOException {
    Collector collector = new Collector(file, document, path);
    boolean more = true;
    for (int step = 0; more && step < MOST_STEPS && collector.size() < SAMPLE; step++) {
      more = document.walker().step(collector);
    }
    document.file().close();
    return collector;
  }

  private static TableFile.Wanted renamed(TableFile.Wanted column, List<Pair> pairs) {
    return pairs.stream()
        .filter(pair -> pair.target().name().equals(column.name()))
        .findFirst()
        .map(
            pair ->
                new TableFile.Wanted(
                    column.name(),
                    column.kind(),
                    column.pattern(),
                    Position.of(pair.source().name()),
                    column.healing()))
        .orElse(column);
  }

  /** After the last row: refuses a file in which a column seems to have given way to another. */
  static void judge(TableFile file, Collector all) {
    Healing healing = healing(file);
    if (healing == null) {
      return;
    }
    Alignment alignment = align(healing, all);
    boolean allowed = healing.rules().forRun().allows(Tolerance.MISSING_SOURCE_COLUMNS);
    List<Pair> suspects =
        Stream.concat(
                alignment.renamed().stream(),
                alignment.gone().stream()
                    .flatMap(gap -> gap.candidates().stream().limit(1))
                    .filter(pair -> !allowed && pair.score() >= SUSPECT))
            .toList();
    if (!suspects.isEmpty()) {
      Pair first = suspects.get(0);
      throw new Refusal(
          "%s: no row has %s (did you mean %s?); if that is its new name, give the column `path \"%3$s\"`; if it is only empty, declare %3$s too"
              .formatted(file.path(), first.target().name(), first.source().name()));
    }
    alignment.gone().forEach(gap -> healing.note("no row has " + gap.target().name()));
  }

  private static Alignment align(Healing healing, Collector collector) {
    return Alignment.of(
        Fields.named(healing.table(), collector.undeclared()),
        Fields.named(healing.table(), collector.unmet()),
        healing.rules().forRun());
  }

  private static @Nullable Healing healing(TableFile file) {
    return file.columns().isEmpty() ? null : file.columns().get(0).healing();
  }
}
