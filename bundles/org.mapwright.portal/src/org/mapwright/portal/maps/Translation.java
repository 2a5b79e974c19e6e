package org.mapwright.portal.maps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.Call;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Operator;
import org.mapwright.model.TargetField;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.portal.web.Links;
import org.mapwright.project.TranslationFile;
import org.mapwright.runtime.engine.Column;

/**
 * A translation value set.
 *
 * @param id its name, led by its map's where two maps use that name
 * @param file null unless the Portal can read and edit it
 * @param allowed by columns, the values of the target fields that lookups of them fill
 */
public record Translation(
    String id,
    String name,
    String map,
    String documentation,
    @Nullable TranslationFile file,
    List<Column> columns,
    Map<String, List<String>> allowed) {

  static Translation of(ValueSet set, boolean ambiguous) {
    Analysis analysis = Analysis.of(set);
    String map = analysis.maps().of(set).name();

    return new Translation(
        ambiguous ? map + "." + set.getName() : set.getName(),
        set.getName(),
        map,
        Models.documentation(set),
        TranslationFile.of(set).orElse(null),
        TranslationFile.columnsOf(set),
        allowed(set, analysis.maps().of(set)));
  }

  private static Map<String, List<String>> allowed(ValueSet set, WholeMap map) {
    Map<String, List<String>> allowed = new HashMap<>();
    for (Assignment mapping :
        map.parts().stream()
            .flatMap(part -> Models.within(Assignment.class, part).stream())
            .toList()) {
      if (mapping.getTarget() instanceof TargetField field
          && !field.getAllowed().isEmpty()
          && origin(mapping.getValue()) instanceof Call call
          && call.getRoutine() instanceof LookupRule lookup
          && set.getColumns().contains(lookup.getColumn())) {
        allowed.putIfAbsent(
            lookup.getColumn().getName(),
            field.getAllowed().stream()
                .flatMap(it -> Models.only(TextLiteral.class, List.of(it)).stream())
                .map(TextLiteral::getValue)
                .toList());
      }
    }
    return allowed;
  }

  /** Looks through a named value, and past a fallback. */
  private static @Nullable Expression origin(@Nullable Expression value) {
    Expression named =
        value != null && Models.named(value) instanceof Let let ? let.getValue() : value;
    return named instanceof Binary fallback && fallback.getOperator() == Operator.OTHERWISE
        ? fallback.getLeft()
        : named;
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  public String href() {
    return Links.path("/translations", id);
  }
}
