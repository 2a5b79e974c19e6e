package org.mapwright.workbench.results;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.ObjectType;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.engine.Severity;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.output.EventRecord;
import org.mapwright.runtime.proof.Reconciliation;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.report.Tally;
import org.mapwright.runtime.source.Fate;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** Turns a finished run into a report: its objects, its events in groups, and its proof. */
public final class RunLines {
  /** Of each kind of event; events.csv has them all. */
  private static final int MOST_EVENTS = 100;

  private final RunRequest request;
  private final RunReport run;

  /** What an event's line leads to. */
  record Trace(RunRequest request, String object, String key, Place place) {}

  public RunLines(RunRequest request, RunReport run) {
    this.request = request;
    this.run = run;
  }

  public Report report(double seconds) {
    boolean written = run.reconciliation().holds();
    List<Line> lines = new ArrayList<>();
    Stream.concat(run.reconciliation().differences().stream(), run.excesses().stream())
        .forEach(text -> lines.add(Line.of("error", "Not accepted", "", text)));
    lines.add(section("Objects", run.objectTypes().stream().map(this::objects)));
    Map<String, List<Line>> samples = written ? samples() : Map.of();
    lines.add(
        section(
            "Events",
            run.tally().events().entrySet().stream()
                .map(kind -> events(kind.getKey(), kind.getValue(), samples))));
    lines.add(
        section(
            "Reconciliation",
            Stream.concat(
                run.reconciliation().lines().stream().map(RunLines::fates),
                run.reconciliation().totals().stream().limit(MOST_EVENTS).map(RunLines::total))));
    if (written) {
      lines.add(section("Output", run.job().structures().stream().map(this::file)));
    }
    lines.removeIf(line -> line.heading() && line.children().isEmpty());
    String time = String.format(Locale.ROOT, "%.1f s", seconds);
    String verdict =
        !written
            ? " does not reconcile, so nothing was written."
            : " finished in "
                + time
                + (run.passed()
                    ? ", and every source row is accounted for."
                    : ", with more rejections than it tolerates.");
    return new Report(
        run.passed() ? Tone.GOOD : written ? Tone.DOUBTFUL : Tone.BAD,
        run.job().name() + verdict,
        List.of(new Heading("What", 6, 28), new Heading("Count", 2), new Heading("Details", 9)),
        lines);
  }

  private static Line section(String title, Stream<Line> lines) {
    return Line.of("", title).asHeading().over(lines.toList());
  }

  private Line objects(ObjectType type) {
    Tally.Counts counts = run.tally().objects(type);
    return Line.of(
        "object",
        type.name(),
        Figures.count(Reconciliation.FATES.stream().mapToLong(counts::of).sum()),
        byFate(fate -> BigDecimal.valueOf(counts.of(fate))));
  }

  private static String byFate(Function<Fate, BigDecimal> amount) {
    return Reconciliation.FATES.stream()
        .filter(fate -> amount.apply(fate).signum() != 0)
        .map(fate -> amount(amount.apply(fate)) + " " + fate.word())
        .collect(Collectors.joining(" · "));
  }

  private static String amount(BigDecimal amount) {
    return String.format(Locale.ROOT, "%,." + Math.max(0, amount.scale()) + "f", amount);
  }

  private static Line fates(Reconciliation.Line line) {
    return Line.of(
        line.countsRows() ? "table" : "total",
        line.table() + (line.countsRows() ? "" : "." + line.column()),
        amount(line.read()),
        byFate(line::of));
  }

  private static Line total(Reconciliation.Balance total) {
    boolean equal = total.source().compareTo(total.target()) == 0;
    return Line.of(
        equal ? "ok" : "error",
        (total.name() + " " + total.group()).strip(),
        amount(total.source()),
        equal ? "the same in source and target" : amount(total.target()) + " in the target");
  }

  private Line file(Structure structure) {
    String name = run.job().fileName(structure);
    return Line.of("structure", name, Figures.count(run.tally().rows(structure)), "rows")
        .to(request.outputFolder().resolve(name));
  }

  static Tone tone(Severity severity) {
    return severity.rejects()
        ? Tone.BAD
        : severity == Severity.WARNING ? Tone.DOUBTFUL : Tone.QUIET;
  }

  private Line events(Tally.Kind kind, long count, Map<String, List<Line>> samples) {
    List<Line> shown =
        new ArrayList<>(samples.getOrDefault(kind.code() + kind.severity().word(), List.of()));
    if (!shown.isEmpty() && count > shown.size()) {
      shown.add(
          Line.of(
                  "",
                  "and " + Figures.count(count - shown.size()) + " more",
                  "",
                  "events.csv has them all")
              .to(eventsFile()));
    }
    return Line.of(
            tone(kind.severity()).icon(),
            kind.code(),
            Figures.count(count),
            kind.severity().word() + (kind.impact().isEmpty() ? "" : " · " + kind.impact()))
        .toned(2, tone(kind.severity()))
        .over(shown);
  }

  private Path eventsFile() {
    return request.outputFolder().resolve("events.csv");
  }

  private Map<String, List<Line>> samples() {
    Map<String, List<Line>> samples = new HashMap<>();
    long wanted =
        run.tally().events().values().stream()
            .mapToLong(count -> Math.min(count, MOST_EVENTS))
            .sum();
    try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(eventsFile())) {
      for (Iterator<NamedCsvRecord> events = csv.iterator(); wanted > 0 && events.hasNext(); ) {
        NamedCsvRecord event = events.next();
        List<Line> group =
            samples.computeIfAbsent(
                event.getField("code") + event.getField("severity"), kind -> new ArrayList<>());
        if (group.size() < MOST_EVENTS) {
          group.add(event(event));
          wanted--;
        }
      }
    } catch (IOException e) {
      throw Refusal.of("cannot read " + eventsFile(), e);
    }
    return samples;
  }

  private Line event(NamedCsvRecord event) {
    String key = plain(event.getField("key"));
    String map = event.getField("map");
    int colon = map.lastIndexOf(':');
    String child = plain(event.getField("child"));
    return Line.of(
            "",
            event.getField("object") + " " + key,
            "",
            plain(event.getField("message")) + (child.isEmpty() ? "" : " (" + child + ")"))
        .to(
            new Trace(
                request,
                event.getField("object"),
                key,
                new Place(map.substring(0, colon), Integer.parseInt(map.substring(colon + 1)))));
  }

  /** Without the apostrophe that keeps a spreadsheet from taking the text for a formula. */
  private static String plain(String cell) {
    return cell.startsWith("'") && cell.equals(EventRecord.inert(cell.substring(1)))
        ? cell.substring(1)
        : cell;
  }
}
