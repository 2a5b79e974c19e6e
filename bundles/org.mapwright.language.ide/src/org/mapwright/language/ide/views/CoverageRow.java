package org.mapwright.language.ide.views;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Named;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;

/**
 * How far one delivery, export or source table is mapped.
 *
 * @param role a delivery, an export, a table, or an object that nothing exports
 * @param object whose mapping table has these fields; null for a table
 * @param approved how many of the mapped fields are
 */
public record CoverageRow(
    String title,
    Role role,
    Span span,
    @Nullable Address object,
    int mapped,
    int approved,
    int excluded,
    List<CoverageRow.Gap> open) {
  /** A field or column that is open, and where it is declared. */
  public record Gap(String name, Span span) {}

  static List<CoverageRow> all(LiveModel model) {
    return Coverage.of(model.analysis()).stream().map(CoverageRow::of).toList();
  }

  private static CoverageRow of(Coverage coverage) {
    Named subject = coverage.subject();
    return new CoverageRow(
        subject instanceof Table
            ? subject.getName()
            : subject.getName()
                + " · "
                + (coverage.place() instanceof TableMapping mapping
                    ? mapping.getStructure().getName()
                    : MappingTables.title(coverage.place())),
        Role.of(coverage.place()),
        Piece.nameOf(coverage.place()),
        subject instanceof BusinessObject ? Address.of(subject) : null,
        coverage.mapped().size(),
        coverage.approved(),
        coverage.excluded().size(),
        coverage.open().stream()
            .map(field -> new Gap(field.getName(), Piece.nameOf(field)))
            .toList());
  }
}
