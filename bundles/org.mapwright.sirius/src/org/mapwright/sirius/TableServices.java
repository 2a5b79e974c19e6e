package org.mapwright.sirius;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.Elements;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.Refusal;

/**
 * The table of field mappings: a line for each delivery and export, and below it one for each
 * field. A {@code line} is Sirius's line of a field.
 */
public final class TableServices {
  public List<EObject> mappingBlocks(EObject self) {
    return found(
        self,
        (diagrams, element) ->
            (element instanceof BusinessObject
                    ? Models.within(BusinessObject.class, element)
                    : diagrams.elements().objects())
                .stream().flatMap(object -> Coverage.blocks(object).stream()));
  }

  public List<EObject> mappingFields(EObject self) {
    return found(self, (diagrams, block) -> Coverage.fields(block).stream());
  }

  private static List<EObject> found(
      EObject self, BiFunction<Diagrams, EObject, Stream<? extends EObject>> search) {
    List<String> ids =
        ask(
            self,
            List.of(),
            (diagrams, element) ->
                search.apply(diagrams, element).map(diagrams.elements()::id).toList());
    return DiagramServices.elements(self, ids.stream());
  }

  public String blockTitle(EObject self) {
    return ask(
        self,
        "",
        (diagrams, block) ->
            block instanceof Delivery
                ? Descriptions.owner(block) + " to " + Elements.name(block)
                : Elements.name(block)
                    + " "
                    + (block instanceof Export ? Descriptions.detail(block) : "(not exported)"));
  }

  /** Takes {@code type}, {@code rule}, {@code status} or {@code note}. Empty in a block's line. */
  public String mappingCell(EObject self, EObject line, String column) {
    return ask(
        self,
        "",
        (diagrams, element) -> {
          if (!(element instanceof TypedValue field)) {
            return "";
          }
          Optional<Assignment> mapping =
              diagrams
                  .elements()
                  .find(block(line))
                  .map(block -> Coverage.assignments(block).get(field));
          return switch (column) {
            case "type" -> Descriptions.typeText(field);
            case "rule" -> mapping.map(it -> Models.text(it.getValue())).orElse("");
            case "status" -> mapping.map(it -> it.getStatus().getLiteral()).orElse("unmapped");
            case "note" -> mapping.map(Models::documentation).orElse("");
            default -> throw new IllegalArgumentException(column);
          };
        });
  }

  public EObject setMappingCell(EObject self, EObject line, String column, String typed) {
    if (typed.equals(mappingCell(self, line, column))) {
      return self;
    }
    return ToolServices.use(
        self,
        tools ->
            tools.inTable(
                block(line),
                OpenMaps.id(self),
                (views, field) ->
                    switch (column) {
                      case "rule" -> views.setExpression(field, typed);
                      case "status" -> views.setStatus(field, status(typed));
                      case "note" -> views.setNote(field, typed);
                      default -> throw new IllegalArgumentException(column);
                    }));
  }

  private static MappingStatus status(String typed) {
    return Optional.ofNullable(MappingStatus.get(typed.strip().toLowerCase(Locale.ROOT)))
        .orElseThrow(() -> new Refusal("a status is draft, review or approved"));
  }

  private static String block(EObject line) {
    return OpenMaps.id(DiagramServices.follow(line.eContainer(), "target"));
  }

  /** Asks about the element of the whole model that one of the session stands for. */
  private static <T> T ask(EObject self, T fallback, BiFunction<Diagrams, EObject, T> question) {
    Function<Diagrams, T> about =
        diagrams ->
            diagrams
                .elements()
                .find(OpenMaps.id(self))
                .map(element -> question.apply(diagrams, element))
                .orElse(fallback);
    return OpenMaps.of(self).map(maps -> maps.read(fallback, about)).orElse(fallback);
  }
}
