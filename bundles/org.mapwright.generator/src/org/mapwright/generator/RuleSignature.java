package org.mapwright.generator;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Signatures;
import org.mapwright.language.types.Type;
import org.mapwright.model.Expression;
import org.mapwright.model.Flag;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.LookupRule;
import org.mapwright.model.Routine;
import org.mapwright.model.Rule;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/**
 * The Java form of what a rule takes and gives. A declared size is checked wherever a value enters
 * it.
 */
public final class RuleSignature {
  private final Routine routine;
  private final JavaExpressions code;
  private final Naming naming;

  public RuleSignature(Routine routine, JavaExpressions code) {
    this.routine = routine;
    this.code = code;
    this.naming = code.naming;
  }

  public List<Flag> flags() {
    return naming.analysis().library().flagsOf(routine);
  }

  private Type resultType() {
    if (routine instanceof LookupRule lookup) {
      return DeclaredTypes.of(lookup.getColumn().getType());
    }
    if (routine instanceof GeneratedKey) {
      return Type.of(Kind.INTEGER);
    }
    return routine.getResultType() == null
        ? Type.NOTHING
        : DeclaredTypes.of(routine.getResultType());
  }

  public String result() {
    return naming.javaType(resultType());
  }

  /** An expression as the rule's result. */
  public String result(Expression value) {
    return fit(code.as(value, resultType()), resultType());
  }

  public String resultDataType() {
    return resultType() instanceof Type.Scalar scalar ? JavaText.dataType(scalar.data()) : "null";
  }

  public String parameters() {
    return parameters(
        routine instanceof Rule rule && rule.isJava()
            ? naming.flagType(routine)
            : naming.flagClass(routine));
  }

  public String parameters(String flagType) {
    return list(
        parameter -> naming.javaType(parameter) + " " + code.local(parameter),
        "Flags<" + flagType + "> flags");
  }

  public String values() {
    return Signatures.parameters(routine).stream()
        .map(code::local)
        .collect(Collectors.joining(", "));
  }

  public String arguments(String flagSink) {
    return list(code::local, flagSink);
  }

  public String fittedArguments() {
    return routine instanceof LookupRule
        ? arguments("flags")
        : list(
            parameter -> fit(code.local(parameter), DeclaredTypes.of(parameter.getType())),
            "flags");
  }

  /** An expression as the value of a local. */
  public String fitted(Expression value, TypedValue local) {
    return fit(code.as(value, local), DeclaredTypes.of(local.getType()));
  }

  private String fit(String value, Type type) {
    return type instanceof Type.Scalar scalar && scalar.data().size() != DataType.ANY
        ? JavaText.dataType(scalar.data()) + ".fit(" + value + ")"
        : value;
  }

  private String list(Function<TypedValue, String> each, String forFlags) {
    return Stream.concat(
            Signatures.parameters(routine).stream().map(each),
            flags().isEmpty() ? Stream.empty() : Stream.of(forFlags))
        .collect(Collectors.joining(", "));
  }
}
