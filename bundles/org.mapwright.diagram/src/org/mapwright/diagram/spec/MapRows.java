package org.mapwright.diagram.spec;

import com.google.common.base.CaseFormat;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.diagram.Elements;
import org.mapwright.language.Finding;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Declaration;
import org.mapwright.model.Delivery;
import org.mapwright.model.Event;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.model.Test;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.UserResponse;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetColumn;

/** Fills the tables that are about whole maps. */
record MapRows(
    LiveModel model, Function<ValueSet, Optional<List<List<String>>>> filed, Contents contents) {
  void add() {
    SetMultimap<Event, String> places = places();
    for (WholeMap map : model.analysis().maps().all()) {
      for (Declaration declaration : map.all(Declaration.class)) {
        if (declaration instanceof ValueSet set) {
          add(map.name(), set);
        } else if (declaration instanceof Event event) {
          add(map.name(), event, places.get(event));
        } else if (declaration instanceof Named named && !(named instanceof BusinessObject)) {
          add(map.name(), named);
        }
      }
    }
    Coverage.of(model.analysis()).forEach(this::add);
    for (Marker marker : Findings.of(model)) {
      Finding finding = marker.finding();
      contents.add(
          Topic.FINDINGS,
          finding.level(),
          finding.file() + ":" + finding.line(),
          finding.message());
    }
  }

  private void add(String map, Named named) {
    String comment = Models.documentation(named);
    if (named instanceof Parameter parameter) {
      String value = parameter.getValue() == null ? "" : Models.text(parameter.getValue());
      contents.add(
          Topic.PARAMETERS,
          map,
          named.getName(),
          DeclaredTypes.of(parameter.getType()).toString(),
          value,
          comment);
    } else if (named instanceof Structure structure) {
      structure
          .getConstraints()
          .forEach(
              it ->
                  contents.add(
                      Topic.RULES, map, "constraint", named.getName(), Models.text(it), ""));
    } else {
      String kind =
          CaseFormat.UPPER_CAMEL
              .to(CaseFormat.LOWER_HYPHEN, named.eClass().getName())
              .replace('-', ' ');
      contents.add(Topic.RULES, map, kind, named.getName(), definition(named), comment);
    }
  }

  /** As it is written; of a table, only how its file is read. */
  private String definition(Named named) {
    Span span = Piece.spanOf(named);
    if (named instanceof Table table) {
      String text = Models.text(named);
      return text.substring(0, text.lastIndexOf('{', columnsStart(text, table))).strip();
    }
    return (model.lines(span.file()).indentation(span.offset()) + model.text(named)).stripIndent();
  }

  private static int columnsStart(String text, Table table) {
    return table.getColumns().isEmpty()
        ? text.length()
        : text.lastIndexOf(Models.text(table.getColumns().get(0)));
  }

  private void add(String map, ValueSet set) {
    Optional<List<List<String>>> rows =
        set.getRows().isEmpty()
            ? filed.apply(set)
            : Optional.of(
                set.getRows().stream()
                    .map(row -> row.getValues().stream().map(MapRows::value).toList())
                    .toList());
    String from =
        set.isJava()
            ? "from Java"
            : set.getFile() == null ? "" : "from " + Models.text(set.getFile());
    contents.add(
        Topic.VALUE_SETS,
        map,
        set.getName(),
        set.getKind().getLiteral(),
        set.getColumns().stream().map(Models::text).collect(Collectors.joining("\n")),
        ((rows.isPresent() ? "listed under Values " : "read in each run ") + from).strip(),
        Models.documentation(set));
    List<ValueSetColumn> keys = Models.lookupColumns(set);
    for (List<String> row : rows.orElse(List.of())) {
      StringJoiner key = new StringJoiner(", ");
      StringJoiner values = new StringJoiner("\n");
      for (int i = 0; i < Math.min(row.size(), set.getColumns().size()); i++) {
        ValueSetColumn column = set.getColumns().get(i);
        (keys.contains(column) ? key : values).add(column.getName() + " = " + row.get(i));
      }
      contents.add(Topic.VALUES, map, set.getName(), key.toString(), values.toString());
    }
  }

  private static String value(Expression cell) {
    return cell instanceof TextLiteral text ? text.getValue() : Models.text(cell);
  }

  private SetMultimap<Event, String> places() {
    SetMultimap<Event, String> places = LinkedHashMultimap.create();
    for (Piece piece : model.pieces()) {
      for (UserResponse response : piece.all(UserResponse.class)) {
        Export export = Models.around(Export.class, response);
        Named owner = Models.around(BusinessObject.class, response);
        if (Models.around(Test.class, response) == null) {
          places.put(
              response.getEvent(),
              owner != null
                  ? owner.getName()
                  : export != null ? Elements.name(export) : Descriptions.owner(response));
        }
      }
    }
    return places;
  }

  private void add(String map, Event event, Set<String> places) {
    contents.add(
        Topic.EVENTS,
        map,
        event.getName(),
        CaseFormat.LOWER_CAMEL
            .to(CaseFormat.LOWER_HYPHEN, event.getSeverity().getLiteral())
            .replace('-', ' '),
        Descriptions.written(event, MapwrightPackage.Literals.EVENT__IMPACT),
        event.getMessages().stream()
            .map(it -> it.getLanguage() + ": " + it.getText())
            .collect(Collectors.joining("\n")),
        String.join(", ", places),
        Models.documentation(event));
  }

  private void add(Coverage coverage) {
    EObject place = coverage.place();
    Structure mapped = place instanceof TableMapping mapping ? mapping.getStructure() : null;
    String map = model.analysis().maps().of(mapped == null ? place : mapped).name();
    String name = coverage.subject().getName();
    if (place instanceof Table table) {
      table.getColumns().forEach(column -> add(map, coverage, column));
    }
    String title =
        place instanceof Table
            ? "Columns of " + name
            : place instanceof Delivery
                ? name + " to " + Elements.name(place)
                : mapped == null
                    ? "External fields of " + name
                    : "Job " + name + " to " + mapped.getName();
    int done = coverage.mapped().size();
    int excluded = coverage.excluded().size();
    int open = coverage.open().size();
    Stream<String> numbers =
        IntStream.of(done + excluded + open, done, coverage.approved(), excluded, open)
            .mapToObj(Integer::toString);
    contents.add(Topic.COVERAGE, Stream.concat(Stream.of(map, title), numbers).toList());
  }

  private void add(String map, Coverage coverage, Column column) {
    String table = coverage.subject().getName();
    String type =
        Models.text(column.getType())
            + (column.getFormat() == null ? "" : " format " + column.getFormat());
    boolean excluded = coverage.excluded().contains(column);
    if (excluded) {
      contents.add(Topic.EXCLUDED, map, table, column.getName(), type, column.getExcluded());
    }
    String use = excluded ? "excluded" : coverage.open().contains(column) ? "unused" : "used";
    contents.add(
        Topic.COLUMNS, map, table, column.getName(), type, use, Models.documentation(column));
  }
}
