package org.mapwright.language.ide.views;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Structure;

/**
 * A business object in the hierarchy.
 *
 * @param span its name
 * @param relationships each as {@code owner -> Customer}
 * @param delivers the names of structures
 */
public record ObjectNode(
    Address address,
    Span span,
    List<String> keys,
    List<String> relationships,
    List<String> delivers,
    List<ObjectNode> children) {
  static List<ObjectNode> roots(LiveModel model) {
    return model.analysis().maps().targets().stream()
        .flatMap(map -> map.all(BusinessObject.class).stream())
        .map(ObjectNode::of)
        .toList();
  }

  private static ObjectNode of(BusinessObject object) {
    return new ObjectNode(
        Address.of(object),
        Piece.nameOf(object),
        Models.keys(object).stream().map(Named::getName).toList(),
        Models.only(Relationship.class, object.getMembers()).stream()
            .map(it -> it.getName() + " -> " + Descriptions.typeText(it))
            .toList(),
        Models.only(Delivery.class, object.getMembers()).stream()
            .map(it -> Descriptions.written(it, MapwrightPackage.Literals.DELIVERY__STRUCTURE))
            .toList(),
        Models.children(object).stream().map(ObjectNode::of).toList());
  }

  static Optional<Address> at(LiveModel model, String file, int offset) {
    return Address.elementAt(model, file, offset)
        .map(ObjectNode::concerning)
        .filter(Models::resolved)
        .map(Address::of);
  }

  private static @Nullable BusinessObject concerning(EObject element) {
    Export export = EcoreUtil2.getContainerOfType(element, Export.class);
    if (export != null) {
      return export.getObject();
    }
    Structure structure = EcoreUtil2.getContainerOfType(element, Structure.class);
    if (structure == null) {
      return EcoreUtil2.getContainerOfType(element, BusinessObject.class);
    }
    return Analysis.of(element).maps().of(element).objects().stream()
        .filter(
            object ->
                Models.only(Delivery.class, object.getMembers()).stream()
                    .anyMatch(it -> it.getStructure() == structure))
        .findFirst()
        .orElse(null);
  }
}
