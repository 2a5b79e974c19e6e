package org.mapwright.portal.maps;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.checks.ValueSetChecks;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.ValueSet;
import org.mapwright.portal.web.Links;
import org.mapwright.project.ValueSetFile;
import org.mapwright.runtime.engine.Column;
import org.mapwright.runtime.engine.Place;
import org.mapwright.runtime.value.Format;

/**
 * A translation value set.
 *
 * @param id its name, led by its map's where two maps use that name
 * @param path its file; null unless that is UTF-8 text with a fixed name
 */
public record Translation(
    String id,
    String name,
    String map,
    String documentation,
    @Nullable String path,
    List<Column> columns) {

  static Translation of(ValueSet set, boolean ambiguous) {
    Analysis analysis = Analysis.of(set);
    String map = analysis.maps().of(set).name();
    Place place = new Place(Workspace.fileOf(set), Models.line(set));
    return new Translation(
        ambiguous ? map + "." + set.getName() : set.getName(),
        set.getName(),
        map,
        Models.documentation(set),
        ValueSetFile.pathOf(analysis, set).orElse(null),
        set.getColumns().stream()
            .map(
                column ->
                    new Column(
                        column.getName(),
                        DeclaredTypes.data(column),
                        Objects.toString(column.getFormat(), Format.STANDARD),
                        ValueSetChecks.role(column),
                        place))
            .toList());
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  public String href() {
    return Links.path("/translations", id);
  }
}
