package org.mapwright.diagram.tools;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.mapwright.diagram.Elements;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Export;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Value;
import org.mapwright.runtime.value.Refusal;

/** How an expression in one place names a value of another. */
final class Paths {
  private Paths() {}

  /**
   * Such as {@code parent.number}; empty if the value cannot be seen from there.
   *
   * @param box the table or view that has the value as a column, if it is one
   */
  static Optional<String> to(Value value, EObject box, EObject place) {
    String prefix = "";
    for (EObject at = place; at != null; at = at.eContainer()) {
      if (at instanceof Export || at instanceof BusinessObject) {
        if (value.eContainer() == at
            || (at instanceof Export export && Models.sourced(export).getSource() == box)) {
          return Optional.of(prefix + Words.spell(value.getName()));
        }
        prefix += "parent.";
      }
    }
    return related(value, place);
  }

  private static Optional<String> related(Value value, EObject place) {
    BusinessObject object = EcoreUtil2.getContainerOfType(place, BusinessObject.class);
    return object == null
        ? Optional.empty()
        : Models.only(Relationship.class, object.getMembers()).stream()
            .filter(
                relationship ->
                    !relationship.isMany() && relationship.getTarget() == value.eContainer())
            .findFirst()
            .map(
                relationship ->
                    Words.spell(relationship.getName()) + "." + Words.spell(value.getName()));
  }

  static Refusal outOfReach(Named value, EObject user) {
    return new Refusal(
        "%s cannot read %s: columns go to the external fields of an object that their table is exported to, and those to the structures that it delivers"
            .formatted(Elements.name(user), value.getName()));
  }
}
