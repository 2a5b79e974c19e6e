package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Delivery;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Member;
import org.mapwright.model.Named;
import org.mapwright.model.Reference;
import org.mapwright.model.Relationship;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Validation;
import org.mapwright.model.Value;

/** The order in which an object's values are numbered and its steps are run. */
public final class ObjectPlan {
  private final Naming naming;
  private final BusinessObject object;
  private final List<EObject> steps = new ArrayList<>();
  private final List<EObject> slots = new ArrayList<>();
  private final Map<EObject, Integer> numbers = new HashMap<>();

  /** External fields come first and exit rules last; all else keeps the map's order. */
  public ObjectPlan(Naming naming, BusinessObject object) {
    this.naming = naming;
    this.object = object;
    List<Member> exits =
        object.getMembers().stream()
            .filter(member -> member instanceof Validation check && check.isExit())
            .toList();
    steps.addAll(Models.externals(object));
    object.getMembers().stream()
        .filter(member -> !(member instanceof ExternalField) && !exits.contains(member))
        .forEach(steps::add);
    object.getMembers().stream()
        .filter(member -> !(member instanceof BusinessObject))
        .flatMap(member -> Models.within(Call.class, member).stream())
        .filter(Call::isRunning)
        .forEach(steps::add);
    steps.addAll(exits);
    for (EObject step : steps) {
      if (step instanceof Value || step instanceof Call) {
        numbers.put(step, slots.size());
        slots.add(step);
      }
    }
  }

  static String runningMethod(Call call, Naming naming) {
    return naming.computation(
        requireNonNull(Models.around(BusinessObject.class, call)),
        call,
        "running",
        call.getRoutine().getName());
  }

  /** Members and running totals, and after each delivery its assignments. */
  public List<EObject> steps() {
    return steps.stream()
        .flatMap(
            step ->
                step instanceof Delivery delivery
                    ? Stream.concat(Stream.of(step), delivery.getAssignments().stream())
                    : Stream.of(step))
        .toList();
  }

  public List<EObject> slots() {
    return slots;
  }

  public int slot(EObject value) {
    return requireNonNull(numbers.get(value));
  }

  public boolean isLate(EObject step) {
    boolean canBe =
        !(step instanceof ExternalField
            || step instanceof BusinessObject
            || step instanceof Assignment);
    return canBe && naming.analysis().dependencies(object).isLate(step, object);
  }

  /** Whether an assignment just copies an external field of its kind, and so needs no method. */
  public boolean isCopy(Assignment assignment) {
    return assignment.getValue() instanceof Reference name
        && name.getValue() instanceof ExternalField field
        && field.eContainer() == object
        && field.getType().getDefinition() == assignment.getTarget().getType().getDefinition();
  }

  public boolean isShared(EObject step) {
    return step instanceof Value value && naming.analysis().usage().isShared(value);
  }

  public String accessor(EObject slot) {
    return slot instanceof Call call ? runningMethod(call, naming) : naming.method((Named) slot);
  }

  public String javaType(EObject slot) {
    if (slot instanceof Relationship relationship) {
      return relationship.isMany()
          ? "List<" + naming.classOf(relationship.getTarget()) + ">"
          : naming.classOf(relationship.getTarget());
    }
    if (slot instanceof BusinessObject child) {
      return "List<" + naming.classOf(child) + ">";
    }
    return slot instanceof Call call
        ? naming.javaType(naming.analysis().types().of(call))
        : naming.javaType((TypedValue) slot);
  }

  /** The slots of the related object's fields that a relationship matches. */
  public static List<Integer> matchedSlots(Relationship relationship) {
    return Models.matchedFields(relationship).stream()
        .map(Models.externals(relationship.getTarget())::indexOf)
        .toList();
  }
}
