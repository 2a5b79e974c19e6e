package org.mapwright.language.checks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Literals;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Delivery;
import org.mapwright.model.HiddenKey;
import org.mapwright.model.Let;
import org.mapwright.model.Operator;
import org.mapwright.model.Relationship;
import org.mapwright.model.TargetField;
import org.mapwright.model.TextLiteral;
import org.mapwright.runtime.value.Values;

/** A delivery says clearly which element it means, and one mapping creates in one way. */
public class IdentificationChecks extends Checks {
  private static final Pattern MARK_FIRST = Pattern.compile("[ \\t]*([*-])(\\w+) *=");
  private static final String MODES =
      "choose between two deliveries with a mode: write `mode way = if ... then \"Id\" else \"New\"`,"
          + " then `merge %1$s when way = \"Id\"` and `deliver %1$s when way = \"New\"`";

  @Check
  public void somethingIdentifiesTheElement(Delivery delivery) {
    if (!isResolved(delivery) || !Identification.finds(delivery)) {
      return;
    }
    boolean isOnlyAWrapper =
        delivery.getStructure().getFields().stream()
            .allMatch(it -> it.isNumbered() || it.isNested());
    boolean named =
        !delivery.getHiddenKeys().isEmpty()
            || delivery.getAssignments().stream().anyMatch(Identification::identifies);
    if (!named && !isOnlyAWrapper) {
      refuse(
          delivery,
          "nothing says which " + delivery.getStructure().getName() + " this is",
          "mark a field, as in `number* = ...`; or write `$ID* = 1` if there is only one");
    }
  }

  private static boolean isResolved(Delivery delivery) {
    return Models.resolved(delivery.getStructure())
        && delivery.getAssignments().stream().allMatch(it -> Models.resolved(it.getTarget()));
  }

  @Check
  public void clausesSuitTheDelivery(Delivery delivery) {
    if (!isResolved(delivery)) {
      return;
    }
    if (delivery.getFallback() != null && !delivery.isUpdating()) {
      refuse(
          delivery.getFallback(),
          "only an update can find nothing",
          "write `update`, or remove the else");
    }
    if (delivery.isUniversal()
        && (!Identification.finds(delivery)
            || Identification.link(delivery.getStructure()).isEmpty())) {
      refuse(
          delivery,
          "`universally` is for a merge or an update of a structure that is within another",
          "remove the word");
    }
  }

  @Check
  public void aHiddenKeyHasValues(HiddenKey key) {
    key.getValues().forEach(value -> requireValue(value, "$ID"));
    if (((Delivery) key.eContainer()).getHiddenKeys().indexOf(key) > 0) {
      refuse(key, "$ID is assigned twice", "list its parts once, as in `$ID* = a, b`");
    }
    refuseCircular(key);
  }

  @Check
  public void marksSuitTheirField(Assignment assignment) {
    if (!(assignment.eContainer() instanceof Delivery delivery) || !isResolved(delivery)) {
      return;
    }
    TargetField field = (TargetField) assignment.getTarget();
    String structure = delivery.getStructure().getName();
    if (!Identification.finds(delivery)
        && (assignment.isIdentifying() || assignment.isCancelled())) {
      report(
          Code.MIXED_CREATION,
          "`deliver` always creates, so no mark on " + field.getName() + " can find anything",
          "write `merge` to find or create; or, to do both, " + MODES.formatted(structure),
          assignment);
    } else if (assignment.isCancelled() && !field.isKey()) {
      refuse(
          assignment,
          field.getName() + " is no key, so it does not identify anyway",
          "remove the -");
    } else if (Identification.identifies(assignment)) {
      refuseCircular(assignment);
    }
  }

  /** The parser has taken such a line for the rest of the value above it. */
  @Check
  public void aMarkFollowsItsName(Binary operation) {
    Delivery delivery = Models.around(Delivery.class, operation);
    if (delivery == null
        || operation.getRight() == null
        || !Models.resolved(delivery.getStructure())) {
      return;
    }
    INode name = NodeModelUtils.findActualNodeFor(operation.getRight());
    String text = name.getRootNode().getText();
    Matcher line =
        MARK_FIRST
            .matcher(text)
            .region(text.lastIndexOf('\n', name.getOffset()) + 1, text.length());
    if (line.lookingAt()
        && line.start(2) == name.getOffset()
        && analysis().shapes().of(delivery).values().containsKey(line.group(2))) {
      refuse(
          operation,
          "a mark before a name reads as an operator",
          "write `" + line.group(2) + line.group(1) + " = ...`");
    }
  }

  private void refuseCircular(EObject identifying) {
    if (Identification.reads(identifying, Identification.PRESENT)) {
      refuse(
          identifying,
          "this finds the element, so it cannot read the element's present values",
          "use values of the object, or of `enclosing`");
    }
  }

  @Check
  public void oneMappingCreatesInOneWay(Delivery delivery) {
    if (!Models.resolved(delivery.getStructure()) || delivery.isUpdating()) {
      return;
    }
    String name = delivery.getStructure().getName();
    Models.only(Delivery.class, delivery.eContainer().eContents()).stream()
        .takeWhile(other -> other != delivery)
        .filter(other -> other.getStructure() == delivery.getStructure() && !other.isUpdating())
        .filter(
            other -> other.isMerging() != delivery.isMerging() && !areInTwoModes(other, delivery))
        .findFirst()
        .ifPresent(
            other ->
                report(
                    Code.MIXED_CREATION,
                    "this and line "
                        + Models.line(other)
                        + " create "
                        + name
                        + " both with and without identification",
                    MODES.formatted(name),
                    delivery));
  }

  private static boolean areInTwoModes(Delivery first, Delivery second) {
    Map<Let, String> others = modes(second);
    return modes(first).entrySet().stream()
        .anyMatch(own -> !own.getValue().equals(others.getOrDefault(own.getKey(), own.getValue())));
  }

  private static Map<Let, String> modes(Delivery delivery) {
    Map<Let, String> modes = new HashMap<>();
    if (delivery.getCondition() != null) {
      for (Binary test : Models.only(Binary.class, Models.conjuncts(delivery.getCondition()))) {
        if (test.getOperator() == Operator.EQUAL
            && Models.named(test.getLeft()) instanceof Let mode
            && mode.isMode()
            && Literals.behind(test.getRight()) instanceof TextLiteral name) {
          modes.put(mode, name.getValue());
        }
      }
    }
    return modes;
  }

  @Check
  public void aModeChoosesAmongNames(Let mode) {
    if (mode.isMode() && isTyped(mode)) {
      StructureChecks.outcomes(mode.getValue()).stream()
          .filter(outcome -> !(Literals.behind(outcome) instanceof TextLiteral))
          .forEach(
              outcome ->
                  refuse(
                      outcome,
                      "a mode chooses among names",
                      "write texts, as in `if known then \"Id\" else \"New\"`"));
    }
  }

  @Check
  public void aModeIsTestedForOneOfItsNames(Binary test) {
    if (Models.named(test.getLeft()) instanceof Let mode
        && mode.isMode()
        && (test.getOperator() == Operator.EQUAL || test.getOperator() == Operator.NOT_EQUAL)
        && Literals.behind(test.getRight()) instanceof TextLiteral name) {
      List<String> names =
          StructureChecks.outcomes(mode.getValue()).stream()
              .map(Literals::behind)
              .filter(TextLiteral.class::isInstance)
              .map(outcome -> ((TextLiteral) outcome).getValue())
              .distinct()
              .toList();
      if (!names.contains(name.getValue())) {
        refuse(
            test.getRight(),
            mode.getName() + " is never " + Values.literal(name.getValue()),
            "use one of " + Values.tuple(names));
      }
    }
  }

  @Check
  public void onlyAnObjectHasSeenSomethingBefore(Call call) {
    if (Identification.isSeenBefore(call) && Models.around(BusinessObject.class, call) == null) {
      report(
          Code.MISPLACED,
          "only an object of a Target Map can call seenBefore",
          "call it there, and pass the result on",
          call);
    }
  }

  /** Such a type is mapped in the order of its relationships, before its turn has come. */
  @Check
  public void aSelfRelatedTypeSharesNothing(Relationship relationship) {
    BusinessObject root = Models.root((BusinessObject) relationship.eContainer());
    if (relationship.getTarget() == root
        && (Models.within(Call.class, root).stream().anyMatch(Identification::isSeenBefore)
            || Models.within(Delivery.class, root).stream()
                .map(Delivery::getStructure)
                .anyMatch(it -> Models.resolved(it) && Identification.isShared(it)))) {
      refuse(
          relationship,
          root.getName() + " is related to itself, so it can use no identification",
          "move those deliveries to an object of their own, with a relationship to "
              + root.getName());
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_IDENTIFICATION, message, help, place);
  }
}
