package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Type;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.LibraryFunction;
import org.mapwright.model.PassOn;
import org.mapwright.model.Response;
import org.mapwright.model.Rule;
import org.mapwright.model.Severity;
import org.mapwright.model.SystemResponse;
import org.mapwright.model.UserResponse;
import org.mapwright.model.Validation;

/** Compiles what happens when a flag is raised. */
final class JavaResponses {
  private final JavaExpressions expressions;
  private final Naming naming;

  JavaResponses(JavaExpressions expressions) {
    this.expressions = expressions;
    this.naming = expressions.naming;
  }

  String of(Response response, String raiser, String flag, List<Expression> shown) {
    // A call that is made only for its flags goes on after one, to report them all.
    boolean goesOn =
        response.eContainer().eContainer() instanceof Call call
            && call.eContainer() instanceof Validation;
    String rules = JavaNames.rules(response);
    String fire = rules + (goesOn ? "noteEvent(" : "fireEvent(");
    if (response instanceof UserResponse user) {
      return fire
          + Naming.EVENTS
          + "."
          + naming.constant(user.getEvent())
          + ", "
          + place(response)
          + user.getArguments().stream()
              .map(argument -> ", " + forMessage(argument))
              .collect(Collectors.joining())
          + ")";
    }
    if (response instanceof SystemResponse system) {
      String values =
          shown.stream()
              .map(value -> callsRule(value) ? "\"...\"" : forMessage(value))
              .collect(Collectors.joining(", "));
      String names = JavaText.string(raiser) + ", " + JavaText.string(flag);
      return fire
          + rules
          + "flagEvent("
          + names
          + ", "
          + severity(system.getSeverity())
          + "), "
          + place(response)
          + ", "
          + JavaText.string(raiser)
          + ", Values.tuple(Arrays.asList("
          + values
          + ")), "
          + JavaText.string(flag)
          + ")";
    }
    return response instanceof PassOn pass
        ? passOn(pass, goesOn)
        : rules + "ignoreFlag(" + JavaText.string(flag) + ")";
  }

  private String passOn(PassOn pass, boolean goesOn) {
    Rule rule = requireNonNull(Models.around(Rule.class, pass));
    String flag = naming.flagType(rule) + "." + naming.flag(rule, pass.getFlag());
    return (goesOn && rule.getResultType() == null ? "flags.raise(" : "passFlagOn(flags, ")
        + flag
        + ")";
  }

  private String forMessage(Expression value) {
    return JavaOperands.mayFail(value)
        ? JavaNames.rules(value) + "forMessage(() -> " + expressions.of(value) + ")"
        : (expressions.types.of(value) == Type.NULL ? "(Object) null" : expressions.of(value));
  }

  /** Computing such a value again, to show it, would fire its events again. */
  private static boolean callsRule(Expression value) {
    return Models.within(Call.class, value).stream()
        .anyMatch(
            call ->
                !call.getReactions().isEmpty() || !(call.getRoutine() instanceof LibraryFunction));
  }

  private static String place(Response response) {
    boolean inObject =
        Models.around(BusinessObject.class, response) != null
            || Models.around(Export.class, response) != null;
    return inObject ? JavaText.at(response) : JavaText.place(response);
  }

  static String severity(Severity severity) {
    return "Severity." + severity.getName().replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
  }
}
