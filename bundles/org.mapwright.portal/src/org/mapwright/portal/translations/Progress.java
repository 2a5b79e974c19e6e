package org.mapwright.portal.translations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.access.Person;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.maps.Translation;
import org.mapwright.portal.runs.Run;
import org.mapwright.portal.tracking.EventIndex;
import org.mapwright.portal.tracking.Tracker;
import org.mapwright.runtime.value.Refusal;

/**
 * How a translation stands against the last run that used it.
 *
 * @param run null if there is none
 * @param missed what that run missed and a run would still miss, the most frequent first
 * @param used the rows that it had
 * @param counting whether its events are still being sorted
 */
record Progress(
    Sheet sheet, @Nullable Run run, List<Missed> missed, Set<List<String>> used, boolean counting) {
  private static final int MOST_MISSED = 5000;

  /** {@code stored} is the row that waits to be filled in, if the file has one. */
  record Missed(List<String> row, @Nullable List<String> stored, long events) {}

  static Progress of(Translation set, List<List<String>> rows, List<Run> runs, Tracker tracker) {
    Columns columns = new Columns(set.columns());
    Sheet sheet = new Sheet(columns, rows);
    Catalogue catalogue = tracker.maps().get();
    Run run =
        runs.stream()
            .filter(
                it ->
                    catalogue
                        .findJob(it.job())
                        .filter(job -> job.maps().contains(set.map()))
                        .isPresent())
            .filter(Run::hasEvents)
            .findFirst()
            .orElse(null);
    if (run == null) {
      return new Progress(sheet, null, List.of(), Set.copyOf(rows), false);
    }
    Optional<EventIndex> index = tracker.indexes().ask(run);
    Predicate<List<String>> found = sheet.finder();
    List<Missed> missed = new ArrayList<>();
    for (EventIndex.Miss miss :
        index.map(it -> it.misses(set.name(), MOST_MISSED)).orElse(List.of())) {
      columns
          .rowFor(miss.values())
          .filter(found.negate())
          .ifPresent(
              row -> missed.add(new Missed(row, sheet.find(row).orElse(null), miss.events())));
    }
    return new Progress(sheet, run, missed, used(set, run), index.isEmpty());
  }

  private static Set<List<String>> used(Translation set, Run run) {
    try {
      return Set.copyOf(TranslationFiles.rowsIn(run.archived().definition()::resolve, set));
    } catch (Refusal e) {
      return Set.of(); // The set had other columns then, so all of its rows are new.
    }
  }

  /** A missed value is whatever stood in a customer's row. */
  Progress shownTo(Person reader) {
    return reader.seesData() ? this : new Progress(sheet, run, List.of(), used, counting);
  }

  /** How many rows have been added or changed since the run. */
  long fresh() {
    return sheet.rows().stream().filter(row -> !used.contains(row)).count();
  }
}
