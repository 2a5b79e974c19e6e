package org.mapwright.language.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Assignment;
import org.mapwright.model.Branch;
import org.mapwright.model.Choice;
import org.mapwright.model.Conditional;
import org.mapwright.model.Constraint;
import org.mapwright.model.Delivery;
import org.mapwright.model.Expression;
import org.mapwright.model.Structure;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypeDefinition;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.Values;

/** Structures have sound constraints, and deliveries fill them. */
public class StructureChecks extends Checks {
  @Check
  public void structuresHaveFields(Structure structure) {
    if (structure.getFields().isEmpty()) {
      report(
          Code.INVALID_CONSTRAINT,
          structure.getName() + " has no field",
          "declare one, such as: key id: integer",
          structure);
    }
  }

  @Check
  public void constraintsOfAFieldAreSound(TargetField field) {
    field
        .getAllowed()
        .forEach(
            value ->
                requireLiteral(
                    value, DeclaredTypes.of(field.getType()).optional(false), field.getName()));
    references(field, List.of(field), field.getReferenced());
  }

  @Check
  public void foreignKeysMatchAKey(Constraint constraint) {
    requireOnce(constraint.getFields(), constraint);
    if (constraint.getFields().stream().allMatch(Models::resolved)) {
      references(constraint, constraint.getFields(), constraint.getReferenced());
    }
  }

  private void references(EObject place, List<TargetField> fields, @Nullable Structure referenced) {
    if (referenced == null || referenced.eIsProxy()) {
      return;
    }
    List<TargetField> key = Models.keys(referenced);
    if (!kinds(key).equals(kinds(fields))
        && Stream.concat(key.stream(), fields.stream())
            .allMatch(field -> DeclaredTypes.of(field.getType()) != Type.UNKNOWN)) {
      report(
          Code.INVALID_CONSTRAINT,
          key.isEmpty()
              ? referenced.getName() + " has no key to refer to"
              : "this does not match the key " + Signatures.text(referenced.getName(), key),
          "refer with fields of the key's types, in the key's order",
          place);
    }
  }

  private static List<TypeDefinition> kinds(List<TargetField> fields) {
    return fields.stream().map(field -> field.getType().getDefinition()).toList();
  }

  @Check
  public void deliveriesAssignEachFieldOnce(Delivery delivery) {
    requireCondition(delivery.getCondition());
    Set<TypedValue> assigned =
        delivery.getAssignments().stream().map(Assignment::getTarget).collect(Collectors.toSet());
    if (!Models.resolved(delivery.getStructure())
        || !assigned.stream().allMatch(Models::resolved)) {
      return;
    }
    requireDistinct(
        delivery.getAssignments(), assignment -> assignment.getTarget().getName(), "assigned");
    Shape shape = analysis().shapes().of(delivery.getStructure());
    List<TargetField> open =
        Models.only(TargetField.class, shape.values().values()).stream()
            .filter(
                field ->
                    !assigned.contains(field)
                        && !delivery.isUpdating()
                        && !Identification.isAutomatic(delivery, field))
            .toList();
    List<TargetField> required =
        open.stream().filter(field -> !field.getType().isOptional()).toList();
    if (!required.isEmpty()) {
      report(
          Code.UNASSIGNED_FIELD,
          "nothing is assigned to " + names(required) + " of " + delivery.getStructure().getName(),
          "add `"
              + required.get(0).getName()
              + " = ...`"
              + (required.get(0).isNested()
                  ? ", or deliver the enclosing element before this"
                  : ""),
          delivery);
    } else if (!open.isEmpty()
        && !delivery.isMerging()
        && delivery.getStructure().getPath() == null) {
      report(
          Code.UNASSIGNED_OPTIONAL,
          "nothing is assigned to " + names(open) + " of " + delivery.getStructure().getName(),
          "assign a value, or write `"
              + open.get(0).getName()
              + " = null` to leave it empty on purpose",
          delivery);
    }
  }

  @Check
  public void assignedLiteralsAreAllowed(Assignment assignment) {
    if (!(assignment.getTarget() instanceof TargetField field) || field.getAllowed().isEmpty()) {
      return;
    }
    List<@Nullable Object> allowed = new ArrayList<>();
    field.getAllowed().forEach(value -> allowed.add(plainValue(value, field)));
    for (Expression outcome : outcomes(assignment.getValue())) {
      Object value = plainValue(Literals.behind(outcome), field);
      if (value != null
          && !allowed.contains(null)
          && allowed.stream().noneMatch(other -> Values.compare(other, value) == 0)) {
        report(
            new Problem(
                Code.INVALID_LITERAL,
                field.getName() + " does not allow this value",
                "use one of " + Values.tuple(allowed),
                outcome));
      }
    }
  }

  /** Null unless this is a literal that fits the field. */
  private @Nullable Object plainValue(@Nullable Expression value, TargetField field) {
    return value != null
            && Literals.isLiteral(value)
            && typeOf(value) instanceof Type.Scalar actual
            && DeclaredTypes.of(field.getType()) instanceof Type.Scalar wanted
            && Conversions.check(value, actual, wanted, field.getName()).isEmpty()
        ? Literals.value(value, wanted.data())
        : null;
  }

  /** The expressions among which conditions choose. */
  static List<Expression> outcomes(Expression value) {
    Expression plain = Models.ungrouped(value);
    Stream<Expression> ways;
    if (plain instanceof Conditional choice) {
      ways = Stream.of(choice.getThen(), choice.getElse());
    } else if (plain instanceof Choice choice) {
      ways =
          Stream.concat(
              choice.getBranches().stream().map(Branch::getValue),
              Stream.ofNullable(choice.getElse()));
    } else {
      return List.of(plain);
    }
    return ways.flatMap(way -> outcomes(way).stream()).toList();
  }
}
