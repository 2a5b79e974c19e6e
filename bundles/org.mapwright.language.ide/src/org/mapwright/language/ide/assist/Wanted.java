package org.mapwright.language.ide.assist;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.types.Conversions;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Assignment;
import org.mapwright.model.Binary;
import org.mapwright.model.Branch;
import org.mapwright.model.Call;
import org.mapwright.model.Conditional;
import org.mapwright.model.Expression;
import org.mapwright.model.Group;
import org.mapwright.model.Match;
import org.mapwright.model.Relationship;
import org.mapwright.model.Return;
import org.mapwright.model.Rule;
import org.mapwright.model.Setting;
import org.mapwright.model.TargetField;
import org.mapwright.model.TypedValue;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Validation;
import org.mapwright.model.util.MapwrightSwitch;
import org.mapwright.runtime.value.Kind;

/**
 * What the place of an expression asks for.
 *
 * @param name of the field or parameter that it fills; may be empty
 * @param allowed the only values that this field takes, if it lists them
 */
public record Wanted(Type type, String name, List<Expression> allowed) {
  private static final Wanted ANYTHING = of(Type.UNKNOWN);
  private static final Set<String> CONDITIONS = Set.of("condition", "filter", "having", "join");

  private static Wanted of(Type type) {
    return new Wanted(type, "", List.of());
  }

  public static Wanted by(@Nullable TypedValue value) {
    if (value == null || value.eIsProxy()) {
      return ANYTHING;
    }
    return new Wanted(
        DeclaredTypes.of(value.getType()),
        value.getName(),
        value instanceof TargetField field ? field.getAllowed() : List.of());
  }

  static Wanted at(EObject expression) {
    if (!(expression instanceof Expression)) {
      return ANYTHING;
    }
    if (CONDITIONS.contains(expression.eContainingFeature().getName())) {
      return of(Type.of(Kind.BOOLEAN));
    }
    Wanted wanted = new Places(expression).doSwitch(expression.eContainer());
    return wanted == null ? ANYTHING : wanted;
  }

  /** Whether a value of this type is of the right kind, be it optional or too long. */
  public boolean takes(Type actual) {
    return actual instanceof Type.Scalar from && type instanceof Type.Scalar to
        ? Conversions.widens(from.data().kind(), to.data().kind())
        : actual.optional(false).equals(type.optional(false));
  }

  /** What each kind of container asks of one of its parts. */
  private static final class Places extends MapwrightSwitch<Wanted> {
    private final EObject part;

    Places(EObject part) {
      this.part = part;
    }

    @Override
    public Wanted caseAssignment(Assignment assignment) {
      return by(assignment.getTarget());
    }

    @Override
    public Wanted caseTypedValue(TypedValue value) {
      return by(value);
    }

    @Override
    public Wanted caseSetting(Setting setting) {
      return by(setting.getParameter());
    }

    @Override
    public Wanted caseValidation(Validation validation) {
      return of(Type.NOTHING);
    }

    @Override
    public Wanted caseRule(Rule rule) {
      return of(Descriptions.type(rule));
    }

    @Override
    public Wanted caseReturn(Return statement) {
      return caseRule(requireNonNull(Models.around(Rule.class, statement)));
    }

    @Override
    public Wanted caseCall(Call call) {
      return argument(call.getRoutine(), call.getArguments().indexOf(part));
    }

    @Override
    public Wanted caseUserResponse(UserResponse response) {
      return argument(response.getEvent(), response.getArguments().indexOf(part));
    }

    @Override
    public Wanted caseMatch(Match match) {
      Relationship relationship = (Relationship) match.eContainer();
      return Models.resolved(relationship.getTarget())
          ? nth(Models.matchedFields(relationship), relationship.getMatches().indexOf(match))
          : ANYTHING;
    }

    @Override
    public Wanted caseGroup(Group group) {
      return at(group);
    }

    @Override
    public Wanted caseConditional(Conditional conditional) {
      return at(conditional);
    }

    @Override
    public Wanted caseBranch(Branch branch) {
      return part == branch.getValue() ? at(branch.eContainer()) : ANYTHING;
    }

    @Override
    public Wanted caseBinary(Binary binary) {
      Expression other = part == binary.getLeft() ? binary.getRight() : binary.getLeft();
      return of(Analysis.of(binary).types().of(other));
    }

    private static Wanted argument(EObject called, int index) {
      return Models.resolved(called) ? nth(Descriptions.parameters(called), index) : ANYTHING;
    }

    private static Wanted nth(List<? extends TypedValue> values, int index) {
      return index >= 0 && index < values.size() ? by(values.get(index)) : ANYTHING;
    }
  }
}
