package org.mapwright.generator;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Identification;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.Type;
import org.mapwright.language.types.Typer;
import org.mapwright.model.Access;
import org.mapwright.model.Builtin;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Column;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Let;
import org.mapwright.model.MapPart;
import org.mapwright.model.Reference;
import org.mapwright.model.RowSource;
import org.mapwright.model.Rule;
import org.mapwright.model.TargetField;
import org.mapwright.model.Value;
import org.mapwright.model.ViewColumn;

/** Compiles the names and paths of one method. */
final class JavaNames {
  /**
   * The lambda parameter that stands for an element of each list that an aggregate goes through.
   */
  final Map<List<Value>, String> elements = new HashMap<>();

  private final JavaExpressions expressions;
  private final Naming naming;
  private final Typer types;

  JavaNames(JavaExpressions expressions) {
    this.expressions = expressions;
    this.naming = expressions.naming;
    this.types = expressions.types;
  }

  String of(Expression name) {
    String element =
        types.natural(name) instanceof Type.Many && Aggregation.meansElement(name)
            ? elements.get(Models.path(name))
            : null;
    return element == null ? whole(name) : element;
  }

  /** What a name or a path stands for outside any aggregate over it. */
  String whole(Expression name) {
    return name instanceof Access access ? member(access) : value((Reference) name);
  }

  private String member(Access access) {
    if (access.getValue() instanceof Builtin) {
      return expressions.of(access.getReceiver()) + ".parent()";
    }
    if (access.getValue() instanceof TargetField field) {
      return element(access, field);
    }
    Type receiver = types.of(access.getReceiver());
    String method =
        receiver instanceof Type.RowOf row && row.holder() instanceof Export export
            ? naming.column(export, access.getValue())
            : naming.method(access.getValue());
    String object = expressions.operand(access.getReceiver());
    if (!receiver.isOptional()) {
      return object + "." + method + "()";
    }
    String code =
        "Operators.ifPresent(" + object + ", " + naming.javaType(receiver) + "::" + method + ")";
    return types.natural(access) instanceof Type.Many
        ? "Operators.otherwise(" + code + ", List::of)"
        : code;
  }

  private String element(Access access, TargetField field) {
    int index = naming.analysis().shapes().of(field.eContainer()).indexOf(field);
    return "rules."
        + expressions.typeArguments(types.of(access))
        + (Identification.reads(access, Identification.PRESENT)
            ? "valueOfPresent(" + index + ", " + types.of(access).isOptional() + ")"
            : "valueOfEnclosing(" + index + ")");
  }

  private String value(Reference reference) {
    Value value = reference.getValue();
    if (value instanceof Builtin) {
      return value.getName().equals("position") ? "itemPosition()" : value.getName() + "()";
    }
    if (value instanceof RowSource) {
      String way = up(reference, ((Type.RowOf) types.of(reference)).holder());
      return way.isEmpty() ? "this" : way.substring(0, way.length() - 1);
    }
    if (value instanceof Column || value instanceof ViewColumn || value instanceof TargetField) {
      return naming.column(naming.analysis().shapes().holders(reference).get(0), value) + "()";
    }
    return declared(reference, value, value.eContainer());
  }

  private String declared(Reference reference, Value value, EObject owner) {
    if (owner instanceof MapPart) {
      return rules(reference) + naming.method(value) + "()";
    }
    if (owner instanceof BusinessObject || owner instanceof Export) {
      return up(reference, owner) + naming.method(value) + "()";
    }
    return expressions.local(value) + (value instanceof Let let && let.isMutable() ? ".get()" : "");
  }

  /** What goes before a method of the map's rules, in the code for this element. */
  static String rules(EObject user) {
    return Models.around(Rule.class, user) == null ? "rules." : "";
  }

  /** The way from the class of an expression to that of an object or export above it. */
  private static String up(EObject from, EObject owner) {
    StringBuilder way = new StringBuilder();
    for (EObject at = from; !at.equals(owner); at = at.eContainer()) {
      if (at instanceof BusinessObject || at instanceof Export) {
        way.append("parent().");
      }
    }
    return way.toString();
  }
}
