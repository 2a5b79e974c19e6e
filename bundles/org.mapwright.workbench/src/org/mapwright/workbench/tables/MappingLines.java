package org.mapwright.workbench.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.mapwright.language.ide.views.MappingTable;
import org.mapwright.model.MappingStatus;
import org.mapwright.workbench.widgets.Banner;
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
  record Field(MappingTable.Row row, boolean editable) {
    boolean isAssigned() {
      return row.assignment() != null;
    }
  }

  private MappingLines() {}

  static List<Line> of(MappingTable table) {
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
          .forEach(row -> lines.add(line(new Field(row, section.editable()), section.external())));
    }
    return lines;
  }

  private static Line line(Field field, boolean external) {
    MappingTable.Row row = field.row();
    Optional<Tone> trouble = row.findings().stream().map(Tone::of).max(Comparator.naturalOrder());
    String icon = row.key() ? "key" : external ? "external_field" : "target_field";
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
        + Banner.count(rows.size(), "field")
        + " mapped. Double-click a cell to change it.";
  }
}
