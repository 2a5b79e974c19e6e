package org.mapwright.runtime.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.mapwright.runtime.engine.FileLayout;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.runtime.output.RawRow;
import org.mapwright.runtime.output.RawRows;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;
import org.mapwright.runtime.wording.TextTable;

/** For each target table: a log of how it was made and, if there were errors, a log of those. */
final class TableLogs {
  private static final int MOST_ERRORS = 1000;
  private static final Set<String> HARMLESS = Set.of(Severity.INFO.word(), Severity.WARNING.word());
  private static final int CODE = EventRecord.HEADER.indexOf("code");
  private static final int SEVERITY = EventRecord.HEADER.indexOf("severity");
  private static final int OBJECT = EventRecord.HEADER.indexOf("object");
  private static final int CHILD = EventRecord.HEADER.indexOf("child");

  private static final int VALUES = EventRecord.HEADER.indexOf("values");

  private final RunReport report;
  private final List<Log> logs;

  /** What is gathered for one table. */
  private static final class Log {
    final JobTable table;
    final Map<String, Map<String, Long>> events = new TreeMap<>();
    final StringBuilder errors = new StringBuilder();
    long errorCount;

    Log(JobTable table) {
      this.table = table;
    }
  }

  TableLogs(RunReport report) {
    this.report = report;
    this.logs = report.job().facts().tables().stream().map(Log::new).toList();
  }

  static List<String> names(JobTable table) {
    return List.of(RunFolder.processLog(table.name()), RunFolder.errorLog(table.name()));
  }

  /** Stages the logs, once the events are written. */
  void write(OutputFolder folder) {
    Map<String, List<Log>> byObject = new HashMap<>();
    for (Log log : logs) {
      Stream.concat(log.table.objects().stream(), log.table.sources().stream())
          .distinct()
          .forEach(name -> byObject.computeIfAbsent(name, key -> new ArrayList<>()).add(log));
    }
    try (RawRows events = new RawRows(folder.staged(RunFolder.EVENTS))) {
      for (RawRow event = events.next(); event != null; event = events.next()) {
        note(event, byObject.getOrDefault(event.cell(OBJECT), List.of()));
      }
    }
    for (Log log : logs) {
      folder.stage(RunFolder.processLog(log.table.name()), process(log).getBytes(UTF_8));
      if (log.errorCount > 0) {
        folder.stage(RunFolder.errorLog(log.table.name()), errors(log).getBytes(UTF_8));
      }
    }
  }

  /** Such an event is on a source table, which others may read too, and first names its target. */
  private static boolean isOfAnotherJoin(RawRow event, String code, JobTable table) {
    return Fault.JOIN_MULTIPLIES.name().equals(code)
        && !String.valueOf(event.cell(VALUES)).startsWith("[\"" + table.name() + "\",");
  }

  private static void note(RawRow event, List<Log> logs) {
    String code = String.valueOf(event.cell(CODE));
    String severity = String.valueOf(event.cell(SEVERITY));
    // What befalls only a child concerns only the tables that it, or one below it, delivers to.
    String child = severity.equals(Severity.REJECTS_ROOT.word()) ? null : event.cell(CHILD);
    for (Log log : logs) {
      if (!isOfAnotherJoin(event, code, log.table)
          && (child == null || leadsTo(child, log.table))) {
        log.events.computeIfAbsent(code, key -> new TreeMap<>()).merge(severity, 1L, Long::sum);
        if (!HARMLESS.contains(severity) && ++log.errorCount <= MOST_ERRORS) {
          log.errors.append(line(event));
        }
      }
    }
  }

  private static boolean leadsTo(String child, JobTable table) {
    String path = " / " + child + " ";
    for (String object : table.objects().subList(1, table.objects().size())) {
      if (path.contains(" / " + object + " ")) {
        return true;
      }
    }
    return false;
  }

  private static String line(RawRow event) {
    UnaryOperator<String> cell =
        name -> Objects.toString(event.cell(EventRecord.HEADER.indexOf(name)), "");
    String place =
        cell.apply("source").isEmpty()
            ? ""
            : cell.apply("source") + ":" + cell.apply("line") + ": ";
    String object =
        (cell.apply("object") + " " + cell.apply("key")).strip()
            + (cell.apply("child").isEmpty() ? "" : " / " + cell.apply("child"));
    return (place
                + object
                + ": "
                + cell.apply("code")
                + " ("
                + cell.apply("severity")
                + "): "
                + cell.apply("message")
                + " ["
                + cell.apply("map")
                + "]")
            .replace("\r", "\\r")
            .replace("\n", "\\n")
        + "\n";
  }

  private static String errors(Log log) {
    return log.errors
        + (log.errorCount > MOST_ERRORS
            ? String.format(
                Locale.ROOT,
                "and %,d more, which %s has\n",
                log.errorCount - MOST_ERRORS,
                RunFolder.EVENTS)
            : "");
  }

  private String process(Log log) {
    JobTable table = log.table;
    Structure structure = report.job().structure(table);
    Summary summary = new Summary(report);
    StringBuilder out = new StringBuilder("Table " + table.name() + "\n" + summary.head() + "\n");
    table.steps().forEach(step -> out.append(step).append('\n'));
    out.append(table.steps().isEmpty() ? "Nothing delivers rows to it.\n" : "");
    out.append(summary.sources(table.sources()::contains))
        .append(summary.objects(table.objects()::contains));
    TextTable events = new TextTable(2, "Events", "severity", "count");
    log.events.forEach(
        (code, counts) -> counts.forEach((severity, count) -> events.add(code, severity, count)));
    out.append(events.section());
    List<String> left =
        structure.fieldNames().stream()
            .filter(Predicate.not(Set.copyOf(table.fields())::contains))
            .toList();
    out.append(left.isEmpty() ? "" : "\nNot in the job's scope: " + String.join(", ", left) + "\n");
    out.append(
        String.format(
            Locale.ROOT,
            "\nRows written to %s: %,d\n",
            report.job().fileName(structure),
            report.tally().rows(structure)));
    out.append(
        log.errorCount == 0
            ? ""
            : String.format(
                Locale.ROOT,
                "Errors in %s: %,d\n",
                RunFolder.errorLog(table.name()),
                log.errorCount));
    return out + places(report.job().layout(table));
  }

  /** Where each field of fixed width lies, as a Source Map would declare it. */
  private static String places(FileLayout layout) {
    if (!layout.format().form().isFixed()) {
      return "";
    }
    StringBuilder out = new StringBuilder("\nFields of a record\n");
    int at = 1;
    for (FileLayout.Field field : layout.fields()) {
      String pattern = layout.format().pattern(field.type().kind());
      out.append("  " + field.name() + ": " + field.type())
          .append(pattern.isEmpty() ? "" : " format " + Values.literal(pattern))
          .append(" at " + at + " width " + field.width() + "\n");
      at += field.width();
    }
    return out.toString();
  }
}
