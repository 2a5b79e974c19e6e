package org.mapwright.language.checks;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Literals;
import org.mapwright.language.types.Problem;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Expectation;
import org.mapwright.model.Expression;
import org.mapwright.model.Flag;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.PassOn;
import org.mapwright.model.Reaction;
import org.mapwright.model.Relationship;
import org.mapwright.model.Rule;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.model.View;
import org.mapwright.runtime.library.Patterns;

/** Every flag has a reaction, and aggregates have something to go through. */
public class CallChecks extends Checks {
  @Check
  public void everyFlagOfACallHasAReaction(Call call) {
    if (Models.resolved(call.getRoutine())
        && Models.around(Expectation.class, call) == null
        && Models.around(ValueSet.class, call) == null
        && Models.around(View.class, call) == null) {
      reactsToAll(call, call.getRoutine(), call.getReactions());
    }
  }

  @Check
  public void aRelationshipReactsToAMissingObject(Relationship relationship) {
    reactsToAll(relationship, relationship, relationship.getReactions());
  }

  private void reactsToAll(EObject place, Named raiser, List<Reaction> reactions) {
    List<Flag> handled = reactions.stream().map(Reaction::getFlag).toList();
    if (!handled.stream().allMatch(Models::resolved)) {
      return;
    }
    requireDistinct(reactions, reaction -> reaction.getFlag().getName(), "reacted to");
    List<Flag> open =
        analysis().library().flagsOf(raiser).stream()
            .filter(flag -> !handled.contains(flag))
            .toList();
    if (!open.isEmpty()) {
      report(
          Code.UNHANDLED_FLAG,
          raiser.getName()
              + " can raise "
              + names(open)
              + ", and nothing reacts to "
              + (open.size() == 1 ? "it" : "them"),
          "add `on "
              + open.get(0).getName()
              + " ignore`, or name an event or a severity, such as `rejects root`",
          place);
    }
  }

  @Check
  public void onlyARulePassesAFlagOn(PassOn pass) {
    if (Models.around(Rule.class, pass) == null) {
      report(
          Code.MISPLACED,
          "only a rule can raise a flag",
          "name an event, a severity, or ignore",
          pass);
    }
  }

  @Check
  public void literalPatternsAreValid(Call call) {
    if (!(call.getRoutine() instanceof LibraryFunction function)
        || function.getParameters().size() != call.getArguments().size()) {
      return;
    }
    for (int i = 0; i < call.getArguments().size(); i++) {
      try {
        if (Literals.behind(call.getArguments().get(i)) instanceof TextLiteral pattern) {
          Patterns.check(
              function.getName(), function.getParameters().get(i).getName(), pattern.getValue());
        }
      } catch (IllegalArgumentException e) {
        report(
            new Problem(
                Code.INVALID_FORMAT,
                function.getName() + " cannot use this pattern",
                String.valueOf(e.getMessage()),
                call.getArguments().get(i)));
      }
    }
  }

  @Check
  public void aggregatesGoThroughAList(Call call) {
    if (!Models.resolved(call.getRoutine())) {
      return;
    }
    if (!Aggregation.isAggregate(call)) {
      if (call.isRunning() || call.getFilter() != null || call.isStar()) {
        refuse(
            call,
            call.getRoutine().getName() + " is no aggregate",
            "`running`, `where` and `*` are for sum, count and the like");
      }
      return;
    }
    requireCondition(call.getFilter());
    if (call.isRunning()) {
      running(call);
    } else if (call.eContainingFeature() == MapwrightPackage.Literals.TOTAL__MEASURE) {
      if (!Aggregation.lists(call, analysis().types()).isEmpty()) {
        refuse(
            call,
            "a control total goes through rows, not through a value set",
            "use a lookup rule");
      }
    } else if (Models.around(View.class, call) == null) {
      overLists(call);
    }
  }

  private void running(Call call) {
    BusinessObject child = Models.around(BusinessObject.class, call);
    if (child == null || Models.isRoot(child) || Aggregation.around(call) != null) {
      refuse(
          call,
          "a running total belongs in a child object, outside any aggregate",
          "give it a name with let, in the child");
    } else if (!List.of("sum", "count", "min", "max", "first", "last")
        .contains(call.getRoutine().getName())) {
      refuse(
          call,
          call.getRoutine().getName() + " cannot be running",
          "use sum, count, min, max, first or last");
    }
  }

  private void overLists(Call call) {
    if (!isTyped(call)) {
      return;
    }
    List<Expression> lists = Aggregation.lists(call, analysis().types());
    if (lists.isEmpty()) {
      refuse(
          call,
          call.getRoutine().getName() + " has no list to go through",
          "name a child, a to-many relationship or a value set, as in sum(Posting.amount)");
    } else if (!Aggregation.nest(lists)) {
      refuse(
          call,
          "this names lists that are not parts of each other",
          "use one aggregate for each list");
    }
  }

  private void refuse(Call call, String message, String help) {
    report(Code.INVALID_AGGREGATE, message, help, call);
  }
}
