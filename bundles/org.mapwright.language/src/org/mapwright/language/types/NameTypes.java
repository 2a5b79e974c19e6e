package org.mapwright.language.types;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Shapes;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.HiddenKey;
import org.mapwright.model.Let;
import org.mapwright.model.Loop;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.RowSource;
import org.mapwright.model.Select;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;
import org.mapwright.model.ViewSource;
import org.mapwright.runtime.value.Kind;

/** The types of names and paths. */
final class NameTypes {
  private final Typer typer;

  NameTypes(Typer typer) {
    this.typer = typer;
  }

  Type of(Reference reference) {
    Value value = reference.getValue();
    if (!Models.resolved(value)) {
      return Type.UNKNOWN;
    }
    if (value instanceof Builtin) {
      return List.of(Identification.PRESENT, Identification.ENCLOSING).contains(value.getName())
          ? element(reference)
          : builtin(reference);
    }
    if (value instanceof RowSource || value instanceof ViewSource) {
      return row(reference);
    }
    if (value instanceof Column || value instanceof ViewColumn || value instanceof TargetField) {
      return column(reference);
    }
    return of(value);
  }

  Type of(Access access) {
    Type receiver = typer.of(access.getReceiver());
    // Finding the name needs the receiver's type, which may just be under way.
    if (receiver == Type.UNKNOWN || !Models.resolved(access.getValue())) {
      return Type.UNKNOWN;
    }
    Value value = access.getValue();
    if (receiver instanceof Type.Many) {
      return typer.report(
          new Problem(
              Code.INVALID_AGGREGATE,
              Models.text(access.getReceiver())
                  + " is a list, so it has many values of "
                  + value.getName(),
              "use an aggregate, such as sum("
                  + Models.text(access)
                  + ") or first("
                  + Models.text(access)
                  + ")",
              access));
    }
    if (value instanceof Builtin && receiver instanceof Type.ObjectOf child) {
      return new Type.ObjectOf((BusinessObject) child.object().eContainer(), false);
    }
    return member(receiver, value);
  }

  private Type member(Type receiver, Value value) {
    if (receiver instanceof Type.RowOf row && !(value instanceof Let)) {
      return typer.analysis.shapes().typeIn(row.holder(), value);
    }
    Type type = of(value);
    return receiver.isOptional() ? type.optional(true) : type;
  }

  private Type of(Value value) {
    if (value instanceof Let let) {
      return typer.of(let);
    }
    if (value.eContainer() instanceof Loop loop) {
      return typer.of(loop.getCollection()) instanceof Type.Many many
          ? many.element()
          : Type.UNKNOWN;
    }
    if (value instanceof Relationship relationship) {
      return related(relationship);
    }
    if (value instanceof BusinessObject child) {
      return new Type.Many(new Type.ObjectOf(child, false));
    }
    return value instanceof TypedValue typed
        ? DeclaredTypes.of(typed.getType())
        : new Type.Many(new Type.RowOf(value));
  }

  private Type related(Relationship relationship) {
    if (!Models.resolved(relationship.getTarget())) {
      return Type.UNKNOWN;
    }
    Type one = new Type.ObjectOf(relationship.getTarget(), false);
    if (relationship.isMany()) {
      return new Type.Many(one);
    }
    return one.optional(
        relationship.getReactions().stream()
                .anyMatch(reaction -> !Models.aborts(reaction.getResponse()))
            || relationship.getMatches().stream()
                .anyMatch(match -> typer.of(match.getValue()).isOptional()));
  }

  private Type column(Reference reference) {
    List<EObject> holders = typer.analysis.shapes().holders(reference);
    if (holders.size() > 1) {
      String name = reference.getValue().getName();
      return typer.report(
          new Problem(
              Code.INVALID_VIEW,
              "more than one table has a column " + name,
              "say which, as in "
                  + Shapes.qualifier((ViewSource) holders.get(0)).getName()
                  + "."
                  + name,
              reference));
    }
    return typer.analysis.shapes().typeIn(holders.get(0), reference.getValue());
  }

  private static Type row(Reference reference) {
    Select select = Models.around(Select.class, reference);
    if (select != null) {
      return new Type.RowOf(
          select.getSources().stream()
              .filter(source -> Shapes.qualifier(source) == reference.getValue())
              .findFirst()
              .orElseThrow());
    }
    Export export = requireNonNull(Models.around(Export.class, reference));
    while (export.getSource() != reference.getValue()) {
      export = (Export) export.eContainer();
    }
    return new Type.RowOf(export);
  }

  private Type element(Reference reference) {
    Delivery delivery = Models.around(Delivery.class, reference);
    boolean present = Models.isBuiltin(reference.getValue(), Identification.PRESENT);
    if (delivery != null && !Models.resolved(delivery.getStructure())) {
      return Type.UNKNOWN;
    }
    if (delivery != null
        && isFieldOfAnElement(reference)
        && (present ? Identification.finds(delivery) : Identification.isEnclosed(delivery))) {
      return new Type.RowOf(
          present ? delivery : Identification.owner(delivery.getStructure()).orElseThrow());
    }
    return typer.report(
        new Problem(
            Code.MISPLACED,
            "there is no " + reference.getValue().getName() + " element here",
            present
                ? "read its fields in an assignment of a merge or an update, as in present.balance"
                : "read its fields, as in enclosing.id, in an assignment to a structure that is within one which is delivered before",
            reference));
  }

  /** Conditions and running totals are computed before any element is looked for. */
  private static boolean isFieldOfAnElement(Reference reference) {
    EObject part = reference;
    while (!(part.eContainer() instanceof Delivery)
        && !(part instanceof Call call && call.isRunning())) {
      part = part.eContainer();
    }
    return reference.eContainer() instanceof Access
        && (part instanceof Assignment || part instanceof HiddenKey);
  }

  private Type builtin(Reference reference) {
    String name = reference.getValue().getName();
    BusinessObject object = Models.around(BusinessObject.class, reference);
    Export export = Models.around(Export.class, reference);
    if (object != null && object.eContainer() instanceof BusinessObject parent) {
      return switch (name) {
        case "parent" -> new Type.ObjectOf(parent, false);
        case "previous" -> new Type.ObjectOf(object, true);
        default -> Type.of(Kind.INTEGER);
      };
    }
    if (export != null && export.eContainer() instanceof Export parent && name.equals("parent")) {
      return new Type.RowOf(parent);
    }
    return typer.report(
        new Problem(
            Code.MISPLACED,
            "there is no " + name + " here",
            "use it inside a child object",
            reference));
  }
}
