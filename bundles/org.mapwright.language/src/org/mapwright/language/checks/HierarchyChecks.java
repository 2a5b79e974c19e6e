package org.mapwright.language.checks;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Order;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Structure;
import org.mapwright.model.TargetField;
import org.mapwright.runtime.engine.Target;
import org.mapwright.runtime.value.Kind;

/** Structures that are within each other form a tree, and XML can spell their paths. */
public class HierarchyChecks extends Checks {
  @Check
  public void aStructureIsWithinOneOther(TargetField field) {
    if (!field.isNested() || !Models.resolved(field.getReferenced())) {
      return;
    }
    Structure own = (Structure) field.eContainer();
    if (Identification.link(own).orElseThrow() != field) {
      refuse(field, own.getName() + " is within another structure already", "write `references`");
    } else if (field.getType().isOptional() || field.isNumbered()) {
      refuse(
          field,
          field.getName() + " always holds the key of the enclosing element",
          "make it neither optional nor numbered");
    } else if (new Order<>(List.of(own), it -> Identification.owner(it).stream().toList())
        .isInCycle(own)) {
      refuse(field, own.getName() + " would be within itself", "write `references`");
    }
  }

  @Check
  public void oneIntegerIsNumbered(TargetField field) {
    Type type = DeclaredTypes.of(field.getType());
    if (field.isNumbered()
        && type != Type.UNKNOWN
        && (!type.is(Kind.INTEGER)
            || Identification.numbered((Structure) field.eContainer()).orElseThrow() != field)) {
      refuse(
          field,
          "only one field of a structure can be numbered, and it is an integer",
          "remove `numbered`");
    }
  }

  @Check
  public void aFieldsPathIsRelative(TargetField field) {
    String path = field.getPath();
    if (path != null && !Target.Element.FIELD_PATH.matcher(path).matches()) {
      refuse(
          field,
          "this is no path of a field",
          "write one such as \"Id/IBAN\", \"Amt/@Ccy\" or \".\"");
    }
  }

  @Check
  public void aStructuresPathIsAbsolute(Structure structure) {
    String path = structure.getPath();
    Optional<Structure> owner = Identification.owner(structure);
    String above = owner.map(Structure::getPath).orElse("") + "/";
    if (path != null && !(Target.Element.PATH.matcher(path).matches() && path.startsWith(above))) {
      refuse(
          structure,
          "this is no path from the root" + owner.map(it -> " through " + it.getName()).orElse(""),
          "write one such as \"" + above + structure.getName() + "\"");
    }
    if (structure.getSchema() != null && owner.isPresent()) {
      refuse(structure, "a schema is for a whole document", "name it on the structure at the top");
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_HIERARCHY, message, help, place);
  }
}
