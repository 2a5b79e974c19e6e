package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Delivery;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.Member;
import org.mapwright.model.Reference;
import org.mapwright.model.Structure;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;

/** How deliveries find, place and number the elements of the target. */
public final class Identification {
  /** The builtin for an element's values before a delivery. */
  public static final String PRESENT = "present";

  /** The builtin for the values of the element that holds it. */
  public static final String ENCLOSING = "enclosing";

  private Identification() {}

  /** Whether a delivery looks for an element that is there already. */
  public static boolean finds(Delivery delivery) {
    return delivery.isMerging() || delivery.isUpdating();
  }

  /** The field that says which element a structure's rows are within. */
  public static Optional<TargetField> link(Structure structure) {
    return structure.getFields().stream().filter(TargetField::isNested).findFirst();
  }

  public static Optional<Structure> owner(Structure structure) {
    return link(structure).map(TargetField::getReferenced).filter(Models::resolved);
  }

  public static Optional<TargetField> numbered(Structure structure) {
    return structure.getFields().stream().filter(TargetField::isNumbered).findFirst();
  }

  /** Whether the owner's structure is delivered before this in its object, or in one above. */
  public static boolean isEnclosed(Delivery delivery) {
    Structure owner = owner(delivery.getStructure()).orElse(null);
    List<Member> before = new ArrayList<>();
    for (EObject at = delivery.eContainer();
        at instanceof BusinessObject object;
        at = at.eContainer()) {
      before.addAll(object.getMembers().stream().takeWhile(member -> member != delivery).toList());
    }
    return Models.only(Delivery.class, before).stream().anyMatch(it -> it.getStructure() == owner);
  }

  /** Whether the run gives a field its value in this delivery. */
  public static boolean isAutomatic(Delivery delivery, TypedValue value) {
    return value instanceof TargetField field
        && (field.isNumbered() || (field.isNested() && isEnclosed(delivery)))
        && delivery.getAssignments().stream().noneMatch(it -> it.getTarget() == field);
  }

  public static boolean identifies(Assignment assignment) {
    return assignment.eContainer() instanceof Delivery delivery
        && finds(delivery)
        && assignment.getTarget() instanceof TargetField field
        && (assignment.isIdentifying() || (field.isKey() && !assignment.isCancelled()));
  }

  /** The fields whose values find the element, in the order of the structure. */
  public static List<TargetField> identifying(Delivery delivery) {
    Set<TypedValue> marked =
        delivery.getAssignments().stream()
            .filter(Identification::identifies)
            .map(Assignment::getTarget)
            .collect(Collectors.toSet());
    boolean local = finds(delivery) && !delivery.isUniversal();
    return delivery.getStructure().getFields().stream()
        .filter(it -> marked.contains(it) || (local && it.isNested() && isAutomatic(delivery, it)))
        .toList();
  }

  /** Whether part of a delivery names {@link #PRESENT} or {@link #ENCLOSING}. */
  public static boolean reads(EObject part, String builtin) {
    return Models.within(Reference.class, part).stream()
        .anyMatch(name -> Models.isBuiltin(name.getValue(), builtin));
  }

  public static boolean isSeenBefore(Call call) {
    return call.getRoutine() instanceof LibraryFunction function
        && function.getName().equals("seenBefore");
  }

  /** Whether a delivery needs to know of the elements that other roots have made. */
  public static boolean needsElements(Delivery delivery) {
    return finds(delivery)
        || !delivery.getHiddenKeys().isEmpty()
        || reads(delivery, ENCLOSING)
        || delivery.getStructure().getFields().stream().anyMatch(it -> isAutomatic(delivery, it));
  }

  /** Whether the run keeps a structure's rows as elements, and writes them at its end. */
  public static boolean isShared(Structure structure) {
    return structuresOf(structure, "shared", Identification::needsElements).contains(structure);
  }

  /** Whether any delivery finds elements of the structure. */
  public static boolean isUpdated(Structure structure) {
    return structuresOf(structure, "updated", Identification::finds).contains(structure);
  }

  /** Whether the rows that a database has of a structure count as elements. */
  public static boolean isContinued(Structure structure) {
    return isUpdated(structure)
        || (numbered(structure).isPresent()
            && owner(structure).filter(Identification::isContinued).isPresent());
  }

  private static Set<Structure> structuresOf(EObject place, String what, Predicate<Delivery> test) {
    WholeMap map = Analysis.of(place).maps().of(place);
    return map.once(
        List.of(Identification.class, what),
        () ->
            map.objects().stream()
                .flatMap(object -> Models.only(Delivery.class, object.getMembers()).stream())
                .filter(delivery -> Models.resolved(delivery.getStructure()) && test.test(delivery))
                .map(Delivery::getStructure)
                .collect(Collectors.toSet()));
  }
}
