package org.mapwright.diagram.tools;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Assignment;
import org.mapwright.model.Let;
import org.mapwright.model.Named;
import org.mapwright.model.TypedValue;
import org.mapwright.model.ViewColumn;
import org.mapwright.runtime.value.Refusal;

/** Takes what was typed over a label. */
record Labels(Bench bench) {
  Change edit(EObject element, String typed) {
    if (element instanceof Assignment assignment && Models.resolved(assignment.getTarget())) {
      String start = assignment.getTarget().getName() + " =";
      String expression = typed.startsWith(start) ? typed.substring(start.length()).strip() : typed;
      return expression.equals(Models.text(assignment.getValue()))
          ? new Change("Edit")
          : bench
              .services()
              .views()
              .setExpression(
                  Bench.address(element.eContainer(), assignment.getTarget()), expression);
    }
    if (!(element instanceof Named named)) {
      throw new Refusal("this has no name of its own; edit its text");
    }
    // A name in backticks may have the sign in it.
    int sign =
        typed.indexOf(
            element instanceof Let ? '=' : ':',
            typed.startsWith(named.getName()) ? named.getName().length() : 0);
    if (sign < 0 || !(element instanceof TypedValue || element instanceof ViewColumn)) {
      return rename(named, typed, List.of());
    }
    return rename(
        named, typed.substring(0, sign).strip(), rest(element, typed.substring(sign + 1).strip()));
  }

  /** Sets a let's expression or a field's type, unless that is as it was. */
  private List<Edit> rest(EObject element, String typed) {
    if (element instanceof Let let) {
      return typed.equals(Models.text(let.getValue()))
          ? List.of()
          : List.of(
              bench
                  .edits()
                  .replace(let.getValue(), Edits.require("Expression", "an expression", typed)));
    }
    if (typed.equals(Descriptions.typeText(element))) {
      return List.of();
    }
    if (!(element instanceof TypedValue field)) {
      throw new Refusal("the type of a view's column follows from its expression");
    }
    return List.of(
        bench.edits().replace(field.getType(), Edits.require("TypeReference", "a type", typed)));
  }

  private Change rename(Named element, String name, List<Edit> more) {
    if (name.equals(element.getName())) {
      return new Change("Edit " + name, more);
    }
    Span span = Piece.nameOf(element);
    Change renamed = bench.services().rename(span.file(), span.offset(), name);
    if (more.stream()
        .anyMatch(
            edit -> renamed.edits().stream().anyMatch(it -> it.span().touches(edit.span())))) {
      throw new Refusal("change the name and the rest one after the other");
    }
    return new Change(
        renamed.title(), Stream.concat(renamed.edits().stream(), more.stream()).toList());
  }
}
