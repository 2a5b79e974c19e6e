package org.mapwright.language.ide.views;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.matching.Suggestion;
import org.mapwright.language.ide.matching.Suggestions;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.ExternalField;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;

/** Builds mapping tables. */
final class MappingTables {
  private final LiveModel model;

  MappingTables(LiveModel model) {
    this.model = model;
  }

  Optional<MappingTable> of(Address address) {
    return address
        .findObject(model)
        .map(
            object -> {
              List<MappingTable.Part> sections = new ArrayList<>();
              for (EObject block : Coverage.blocks(object)) {
                sections.add(section(block, address, sections.size()));
              }
              return new MappingTable(address, sections);
            });
  }

  Map<FieldAddress, Suggestion> suggestions(Address address) {
    List<EObject> blocks = address.findObject(model).map(Coverage::blocks).orElse(List.of());
    Map<FieldAddress, Suggestion> all = new HashMap<>();
    for (int section = 0; section < blocks.size(); section++) {
      for (Suggestion each : new Suggestions(model, blocks.get(section)).all()) {
        all.put(new FieldAddress(address, section, each.field()), each);
      }
    }
    return all;
  }

  static String title(EObject block) {
    if (block instanceof Delivery delivery) {
      return "deliver "
          + Descriptions.written(block, MapwrightPackage.Literals.DELIVERY__STRUCTURE)
          + (delivery.getCondition() == null
              ? ""
              : " when " + Models.text(delivery.getCondition()));
    }
    return block instanceof Export
        ? (Descriptions.owner(block) + ": export " + Descriptions.detail(block)).strip()
        : "not exported";
  }

  private MappingTable.Part section(EObject block, Address object, int index) {
    Piece piece = Piece.holding(block).orElseThrow();
    List<Marker> markers = Findings.of(model, List.of(piece));
    Map<TypedValue, Assignment> assignments = Coverage.assignments(block);
    return new MappingTable.Part(
        title(block),
        !(block instanceof Delivery),
        !(block instanceof BusinessObject) && !piece.isBroken(),
        Piece.nameOf(block),
        Coverage.fields(block).stream()
            .map(
                field ->
                    row(
                        new FieldAddress(object, index, field.getName()),
                        field,
                        assignments.get(field),
                        markers))
            .toList());
  }

  private MappingTable.Row row(
      FieldAddress address,
      TypedValue field,
      @Nullable Assignment assignment,
      List<Marker> markers) {
    String type = Descriptions.typeText(field);
    boolean key =
        field instanceof TargetField target ? target.isKey() : ((ExternalField) field).isKey();
    String documentation = Models.documentation(field);
    if (assignment == null) {
      return new MappingTable.Row(
          address,
          type,
          key,
          documentation,
          Piece.nameOf(field),
          null,
          "",
          null,
          MappingStatus.DRAFT,
          "",
          List.of());
    }
    Span span = Piece.spanOf(assignment);
    return new MappingTable.Row(
        address,
        type,
        key,
        documentation,
        Piece.nameOf(field),
        span,
        model.text(assignment.getValue()),
        RuleCall.of(assignment.getValue(), model),
        assignment.getStatus(),
        Models.documentation(assignment),
        markers.stream()
            .filter(marker -> marker.span().touches(span))
            .map(Marker::finding)
            .toList());
  }
}
