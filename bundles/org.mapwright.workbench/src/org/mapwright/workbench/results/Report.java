package org.mapwright.workbench.results;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.mapwright.language.Finding;
import org.mapwright.project.Publication;
import org.mapwright.project.report.FindingsText;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.testing.TestResult;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Markers;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** What a command has to tell: one sentence, and lines that lead to the places it is about. */
public record Report(Tone tone, String headline, List<Heading> columns, List<Line> lines) {
  private static final int MOST_FINDINGS = 1000;

  public static Report of(Tone tone, String headline) {
    return new Report(tone, headline, List.of(new Heading("", 1)), List.of());
  }

  public static Report ofFindings(String prefix, List<Finding> findings) {
    Tone tone = findings.stream().map(Tone::of).max(Comparator.naturalOrder()).orElse(Tone.GOOD);
    return new Report(
        tone,
        prefix + FindingsText.count(findings).toLowerCase(Locale.ROOT) + ".",
        List.of(new Heading("Finding", 4), new Heading("Place", 1)),
        findings.stream()
            .sorted(Comparator.comparing(finding -> !finding.error()))
            .limit(MOST_FINDINGS)
            .map(Report::line)
            .toList());
  }

  private static Line line(Finding finding) {
    Place place = new Place(finding.file(), finding.line());
    return Line.of(Tone.of(finding).icon(), Markers.sentence(finding), place.toString())
        .toned(1, Tone.QUIET)
        .to(place);
  }

  public static Report ofTests(List<TestResult> results) {
    long failed = results.stream().filter(result -> !result.failures().isEmpty()).count();
    return new Report(
        failed == 0 ? Tone.GOOD : Tone.BAD,
        Figures.count(results.size() - failed, "test") + " passed, " + failed + " failed.",
        List.of(new Heading("Test", 4), new Heading("Place", 1)),
        results.stream()
            .sorted(Comparator.comparing(result -> result.failures().isEmpty()))
            .map(Report::line)
            .toList());
  }

  private static Line line(TestResult result) {
    return Line.of(
            result.failures().isEmpty() ? "ok" : "error", result.title(), result.place().toString())
        .toned(1, Tone.QUIET)
        .to(result.place())
        .over(
            result.failures().stream()
                .flatMap(String::lines)
                .map(text -> Line.of("", text).toned(0, Tone.BAD).to(result.place()))
                .toList());
  }

  public static Report ofPublications(List<Publication> publications) {
    List<Line> lines = publications.stream().map(Report::line).toList();
    long breaking =
        publications.stream()
            .flatMap(it -> it.changes().stream())
            .filter(change -> !change.breaks().isEmpty())
            .count();
    return new Report(
        breaking == 0 ? Tone.GOOD : Tone.DOUBTFUL,
        "Published"
            + (breaking == 0 ? "." : ", with " + Figures.count(breaking, "breaking change") + "."),
        List.of(new Heading("Requirements", 1), new Heading("Breaks", 1)),
        lines);
  }

  private static Line line(Publication publication) {
    String state =
        publication.first()
            ? " is published for the first time"
            : publication.changes().isEmpty()
                ? " has the same requirements as before"
                : " has changed";
    return Line.of("map", publication.name() + state)
        .to(publication.file())
        .over(
            publication.changes().stream()
                .map(
                    change ->
                        Line.of(
                            change.breaks().isEmpty() ? "info" : "warning",
                            change.what(),
                            change.breaks()))
                .toList());
  }
}
