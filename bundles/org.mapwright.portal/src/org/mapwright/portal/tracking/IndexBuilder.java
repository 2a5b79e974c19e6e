package org.mapwright.portal.tracking;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.store.Store;
import org.mapwright.runtime.report.Annex;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.value.Refusal;

/** Writes the index of one run's events. */
final class IndexBuilder {
  private IndexBuilder() {}

  /** The file appears only when it is whole. */
  static void build(Path events, List<Occurrence> feedback, Path work, Path file) {
    try (Draft draft = new Draft(file, work)) {
      Files.deleteIfExists(work);
      try (Database index = Database.disposable(work)) {
        index.script(Store.resource(IndexBuilder.class, "index-tables.sql"));
        fill(index, events, feedback);
        index.script(Store.resource(IndexBuilder.class, "index-summary.sql"));
      }
      Files.createDirectories(requireNonNull(file.getParent()));
      draft.commit();
    } catch (IOException e) {
      throw Refusal.of("cannot write " + file, e);
    }
  }

  private static void fill(Database index, Path events, List<Occurrence> feedback) {
    index.insert(
        "INSERT INTO event VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        rows -> {
          read(events, Occurrence::reader, event -> add(rows, event));
          feedback.forEach(event -> add(rows, event));
        });
    copy(index, "INSERT INTO lookup VALUES (?, ?)", events.resolveSibling(Annex.MISSED.fileName()));
    copy(
        index,
        "INSERT INTO withheld VALUES (?, ?, ?, ?, ?)",
        events.resolveSibling(Annex.WITHHELD.fileName()));
    index.insert(
        "INSERT INTO need VALUES (?, ?, ?, ?, '')",
        rows ->
            index.each(
                "SELECT * FROM event WHERE needs != '' AND severity = ?",
                EventIndex::occurrence,
                event ->
                    Occurrence.valuesIn(event.needs())
                        .forEach(
                            key ->
                                rows.add(
                                    event.object(),
                                    event.key(),
                                    Occurrence.nameIn(event.needs()),
                                    key)),
                Occurrence.REJECTS_ROOT));
  }

  private static void add(Database.Rows rows, Occurrence it) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    rows.add(
        it.code(),
        it.severity(),
        it.impact(),
        it.object(),
        it.key(),
        it.child(),
        it.message(),
        it.map(),
        it.source(),
        it.line(),
        it.values(),
        it.missed(),
        it.needs());
  }

  private static void copy(Database index, String insert, Path annex) {
    if (Files.exists(annex)) {
      index.insert(
          insert,
          rows ->
              read(
                  annex,
                  header -> row -> row.getFields().stream().map(Occurrence::plain).toArray(),
                  rows::add));
    }
  }

  private static <T> void read(
      Path events, Function<List<String>, Function<CsvRecord, T>> readers, Consumer<T> action) {
    try (CsvReader<CsvRecord> csv = CsvReader.builder().ofCsvRecord(events)) {
      Iterator<CsvRecord> rows = csv.iterator();
      Function<CsvRecord, T> reader =
          readers.apply(rows.hasNext() ? rows.next().getFields() : List.of());
      rows.forEachRemaining(row -> action.accept(reader.apply(row)));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + events, e);
    } catch (CsvParseException e) {
      throw new Refusal(events + " is damaged: " + e.getMessage(), e);
    }
  }
}
