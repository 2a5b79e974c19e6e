package org.mapwright.language.checks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Problem;
import org.mapwright.language.types.Type;
import org.mapwright.model.Block;
import org.mapwright.model.Expression;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.IfStatement;
import org.mapwright.model.Let;
import org.mapwright.model.Loop;
import org.mapwright.model.Raise;
import org.mapwright.model.Return;
import org.mapwright.model.Rule;
import org.mapwright.model.Statement;
import org.mapwright.model.Variable;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.value.Kind;

/** Rules end, and give what they promise. */
public class RuleChecks extends Checks {
  @Check
  public void rulesDoNotCallThemselves(Rule rule) {
    reportCycle(
        map().ruleOrder().cycleFrom(rule), "a rule must end: use a loop, or write it in Java");
  }

  @Check
  public void rulesGiveTheirResult(Rule rule) {
    if (rule.getValue() != null) {
      result(rule.getValue(), rule);
    } else if (rule.getResultType() != null
        && rule.getBody() != null
        && !Models.endsRule(rule.getBody())) {
      report(
          Code.MISSING_RETURN,
          rule.getName() + " can end without a result",
          "end every way through it with return or raise",
          rule);
    }
  }

  @Check
  public void returnedValuesFit(Return statement) {
    result(statement.getValue(), requireNonNull(Models.around(Rule.class, statement)));
  }

  @Check
  public void valuesRaisedWithAFlagFit(Raise statement) {
    if (statement.getValue() != null) {
      result(statement.getValue(), requireNonNull(Models.around(Rule.class, statement)));
    }
  }

  private void result(Expression value, Rule rule) {
    if (rule.getResultType() == null) {
      report(
          new Problem(
              Code.TYPE_MISMATCH,
              rule.getName() + " declares no result",
              "add its type after the parameters, as in " + rule.getName() + "(...): text",
              value));
    } else {
      require(value, DeclaredTypes.of(rule.getResultType()), "the result of " + rule.getName());
    }
  }

  @Check
  public void nothingFollowsTheEndOfARule(Block block) {
    List<Statement> rest =
        block.getStatements().stream().dropWhile(statement -> !Models.endsRule(statement)).toList();
    if (rest.size() > 1) {
      report(
          Code.MISPLACED,
          "the rule has always ended before this",
          "remove it, or make the return or raise conditional",
          rest.get(1));
    }
  }

  @Check
  public void aLetIsNotAllThatAConditionGuards(Let let) {
    if (let.eContainer() instanceof IfStatement) {
      report(
          Code.MISPLACED,
          "nothing can see " + let.getName() + " outside this branch",
          "write: let " + let.getName() + " = if ... then ... else ...",
          let);
    }
  }

  @Check
  public void conditionsAreBoolean(IfStatement statement) {
    requireCondition(statement.getCondition());
  }

  @Check
  public void loopsGoThroughLists(Loop loop) {
    Type type = typeOf(loop.getCollection());
    if (type != Type.UNKNOWN && !(type instanceof Type.Many)) {
      report(
          new Problem(
              Code.TYPE_MISMATCH,
              "a loop needs a list, but this is " + type,
              "name a value set, or a parameter such as postings: many Posting",
              loop.getCollection()));
    }
  }

  @Check
  public void oldKeysAreRequired(GeneratedKey key) {
    for (Variable part : key.getParameters()) {
      if (part.getType().isOptional()) {
        report(
            Code.INVALID_TYPE,
            "an old key cannot be optional",
            "remove the question mark",
            part.getType());
      } else if (part.getName().equalsIgnoreCase(KeyFiles.NUMBER)) {
        report(
            Code.INVALID_NAME,
            "the cross-reference file has a column " + KeyFiles.NUMBER + " of its own",
            "rename this part of the key",
            part);
      }
    }
    if (key.getStart() != null) {
      require(key.getStart(), Type.of(Kind.INTEGER), "the first number");
    }
  }
}
