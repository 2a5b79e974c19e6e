package org.mapwright.workbench.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.matching.Suggestion;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.model.MappingStatus;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** A mapping table as the lines of a grid. */
final class MappingLines {
  static final int SOURCE = 2;
  static final int STATUS = 3;
  static final int NOTE = 4;
  static final List<Heading> COLUMNS =
      List.of(
          new Heading("Field", 21),
          new Heading("Type", 12),
          new Heading("Source or rule", 36),
          new Heading("Status", 9),
          new Heading("Note", 22));

  /** What a line stands for. */
  record Field(MappingTable.Row row, boolean editable, @Nullable Suggestion suggestion) {
    boolean isAssigned() {
      return row.assignment() != null;
    }

    /** What a cell starts with when it is edited. */
    String source() {
      return suggestion == null ? row.expression() : suggestion.expression();
    }

    String hint() {
      return suggestion == null
          ? row.documentation()
          : suggestion.source() + " scores " + suggestion.score() + ": " + suggestion.reason();
    }
  }

  private MappingLines() {}

  static List<Line> of(MappingTable table, Map<FieldAddress, Suggestion> suggestions) {
    List<Line> lines = new ArrayList<>();
    for (MappingTable.Part section : table.sections()) {
      lines.add(
          Line.of(
                  section.external() ? "export" : "delivery",
                  section.external() ? "External fields" : "Target fields",
                  "",
                  section.title())
              .asHeading()
              .to(section.span()));
      section
          .rows()
          .forEach(
              row ->
                  lines.add(
                      line(
                          new Field(row, section.editable(), suggestions.get(row.address())),
                          section.external())));
    }
    return lines;
  }

  private static Line line(Field field, boolean external) {
    MappingTable.Row row = field.row();
    Optional<Tone> trouble = row.findings().stream().map(Tone::of).max(Comparator.naturalOrder());
    String icon = row.key() ? "key" : external ? "external_field" : "target_field";
    Suggestion suggestion = field.suggestion();
    if (suggestion != null) {
      String why = suggestion.score() + ": " + suggestion.reason();
      return Line.of(
              icon,
              row.address().field(),
              row.type(),
              suggestion.expression() + " ?",
              "suggested",
              why)
          .toned(1, Tone.QUIET)
          .toned(SOURCE, Tone.DOUBTFUL)
          .toned(STATUS, Tone.DOUBTFUL)
          .toned(NOTE, Tone.QUIET)
          .to(field);
    }
    Line line =
        Line.of(
                trouble.map(Tone::icon).orElse(icon),
                row.address().field(),
                row.type(),
                row.expression(),
                field.isAssigned() ? row.status().getName() : "open",
                row.note())
            .toned(1, Tone.QUIET)
            .toned(STATUS, field.isAssigned() ? tone(row.status()) : Tone.BAD)
            .to(field);
    return trouble.map(tone -> line.toned(SOURCE, tone)).orElse(line);
  }

  private static Tone tone(MappingStatus status) {
    return switch (status) {
      case DRAFT -> Tone.QUIET;
      case REVIEW -> Tone.DOUBTFUL;
      case APPROVED -> Tone.GOOD;
    };
  }

  static String summary(MappingTable table) {
    List<MappingTable.Row> rows =
        table.sections().stream().flatMap(section -> section.rows().stream()).toList();
    long mapped = rows.stream().filter(row -> row.assignment() != null).count();
    return mapped
        + " of "
        + Figures.count(rows.size(), "field")
        + " mapped. Double-click a cell to change it.";
  }
}
