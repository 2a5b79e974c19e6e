package org.mapwright.workbench.jobs;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunRecord;
import org.mapwright.project.runs.RunResult;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** An archived run as a line of the list, and with all that the archive has of it. */
final class ArchiveLines {
  private ArchiveLines() {}

  static String started(ArchivedRun run) {
    return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
        .format(run.started().atZone(ZoneId.systemDefault()));
  }

  private static Tone tone(ArchivedRun run) {
    return switch (run.status()) {
      case PASSED -> Tone.GOOD;
      case REJECTIONS -> Tone.DOUBTFUL;
      case UNRECONCILED, FAILED -> Tone.BAD;
      case RUNNING, CANCELLED, INTERRUPTED -> Tone.QUIET;
    };
  }

  static Line line(ArchivedRun run) {
    Optional<RunResult> result = run.result();
    return Line.of(
            tone(run).icon(),
            started(run),
            run.job(),
            run.standing(),
            result.map(it -> Figures.count(it.rowCount())).orElse(""),
            result.map(it -> Figures.count(it.count("rejected"))).orElse(""))
        .toned(2, tone(run));
  }

  static Report report(ArchivedRun run) {
    RunRecord record = run.record();
    List<String> changed = run.changedFiles();
    Map<String, Long> rows = run.result().map(RunResult::rows).orElse(Map.of());
    List<Line> lines =
        Stream.of(
                section("Why", record.message().lines().map(line -> Line.of("error", line))),
                section("Trial", record.trial().lines().map(line -> Line.of("preview", line))),
                section(
                    "Parameters",
                    record.parameters().entrySet().stream()
                        .map(it -> Line.of("parameter", it.getKey(), it.getValue()))),
                section(
                    "Events",
                    run.result().stream()
                        .flatMap(it -> it.events().stream())
                        .map(
                            it ->
                                Line.of(
                                    "event",
                                    it.code(),
                                    Figures.count(it.count()) + ", " + it.severity()))),
                section(
                    "Files",
                    record.files().stream()
                        .map(
                            file ->
                                file(
                                    run,
                                    file,
                                    rows.get(file.name()),
                                    changed.contains(file.name())))),
                section(
                    "Inputs",
                    record.inputs().stream()
                        .map(
                            it ->
                                Line.of("table", run.nameOf(it), "SHA-256 " + it.sha256())
                                    .toned(1, Tone.QUIET))),
                section(
                    "Definition",
                    run.definitionFiles().entrySet().stream()
                        .map(file -> Line.of("map", file.getKey()).to(file.getValue()))))
            .filter(section -> !section.children().isEmpty())
            .toList();
    String headline =
        run.id()
            + ", started by "
            + record.startedBy()
            + (run.took().isEmpty() ? "." : ", took " + run.took() + ".");
    return new Report(
        changed.isEmpty() ? tone(run) : Tone.BAD,
        headline,
        List.of(new Heading("", 1), new Heading("", 1)),
        lines);
  }

  private static Line file(
      ArchivedRun run, RunRecord.KeptFile file, @Nullable Long rows, boolean changed) {
    String size = rows == null ? Figures.count(file.size(), "byte") : Figures.count(rows, "row");
    return Line.of(
            changed ? "error" : rows == null ? "results" : "structure",
            file.name(),
            changed ? "changed since the run" : size)
        .toned(1, changed ? Tone.BAD : Tone.QUIET)
        .to(run.output().resolve(file.name()));
  }

  static Line section(String title, Stream<Line> lines) {
    return Line.of("", title).asHeading().over(lines.toList());
  }
}
