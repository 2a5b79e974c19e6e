package org.mapwright.language.checks;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Dependencies;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.ExternalField;
import org.mapwright.model.Let;
import org.mapwright.model.Match;
import org.mapwright.model.Member;
import org.mapwright.model.Named;
import org.mapwright.model.Ordering;
import org.mapwright.model.Relationship;
import org.mapwright.runtime.wording.Figures;

/** Business objects can be identified, ordered, related and computed. */
public class ObjectChecks extends Checks {
  @Check
  public void rootsHaveAKey(BusinessObject object) {
    if (Models.isRoot(object) && Models.keys(object).isEmpty()) {
      report(
          Code.MISSING_KEY,
          object.getName() + " has no key, so events could not name its objects",
          "write `key` before the external field that identifies one",
          object);
    }
  }

  @Check
  public void rootsCanBeOrdered(BusinessObject object) {
    reportCycle(
        map().rootOrder().cycleFrom(object),
        "one of them must be complete first: remove a relationship, and export that value instead");
  }

  @Check
  public void valuesDoNotNeedThemselves(Member member) {
    if (member instanceof Named value && member.eContainer() instanceof BusinessObject object) {
      reportCycle(
          analysis().dependencies(object).cycleFrom(value),
          "compute one of them without the others");
    }
  }

  @Check
  public void childrenAreChosenAndOrderedByWhatIsKnown(BusinessObject object) {
    requireCondition(object.getCondition());
    if (object.getCondition() != null) {
      requireEarly(object.getCondition(), object.getCondition(), object);
    }
    for (Ordering ordering : object.getOrdering()) {
      if (ordering.getValue() instanceof Let let) {
        requireEarly(let, ordering, object);
      } else if (Models.resolved(ordering.getValue())
          && !(ordering.getValue() instanceof ExternalField)) {
        report(
            Code.TYPE_MISMATCH,
            "children are ordered by values",
            "name an external field or a let",
            ordering);
      }
    }
  }

  private void requireEarly(EObject part, EObject place, BusinessObject object) {
    Dependencies dependencies = analysis().dependencies(object);
    if (!Models.isRoot(object)
        && (dependencies.isLate(part, object) || dependencies.needsPosition(part, object))) {
      report(
          new Problem(
              Code.CYCLE,
              "this decides which "
                  + object.getName()
                  + " children there are, and in which order, so it cannot depend on that",
              "use no position, previous, running total, or aggregate over siblings here",
              place));
    }
  }

  @Check
  public void relationshipsMatchFieldsOfARoot(Relationship relationship) {
    BusinessObject target = relationship.getTarget();
    List<Match> matches = relationship.getMatches();
    if (!Models.resolved(target)
        || matches.stream()
            .anyMatch(match -> match.getField() != null && match.getField().eIsProxy())) {
      return;
    }
    List<ExternalField> fields = Models.matchedFields(relationship);
    if (!Models.isRoot(target)) {
      report(
          Code.INVALID_RELATIONSHIP,
          target.getName() + " is a child, and relationships lead to root objects",
          "relate to " + Models.root(target).getName(),
          relationship);
    } else if (matches.stream().map(match -> match.getField() == null).distinct().count() > 1) {
      report(
          Code.INVALID_RELATIONSHIP,
          "some values name their field, and some do not",
          "write `field: value` for all of them, or for none",
          relationship);
    } else if (fields.size() == matches.size()) {
      matchAll(matches, fields);
    } else if (!fields.isEmpty()) {
      report(
          Code.INVALID_RELATIONSHIP,
          "the key of "
              + target.getName()
              + " has "
              + Figures.count(fields.size(), "part")
              + ", not "
              + matches.size(),
          "give "
              + Signatures.text(target.getName(), fields)
              + ", or name other fields as `field: value`",
          relationship);
    }
  }

  private void matchAll(List<Match> matches, List<ExternalField> fields) {
    requireOnce(fields, matches.get(0).eContainer());
    for (int i = 0; i < matches.size(); i++) {
      if (DeclaredTypes.of(fields.get(i).getType()) instanceof Type.Scalar type) {
        require(
            matches.get(i).getValue(),
            Type.of(type.data().kind()).optional(true),
            fields.get(i).getName());
      }
    }
  }
}
