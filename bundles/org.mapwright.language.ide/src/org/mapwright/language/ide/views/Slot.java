package org.mapwright.language.ide.views;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.live.Slice;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.Assignment;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Routine;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.value.Refusal;

/** A field in one delivery or export, and the edits of its assignment. */
record Slot(LiveModel model, EObject block, TypedValue field) {
  static Slot of(LiveModel model, FieldAddress address) {
    Refusal gone =
        new Refusal(
            address.object().name() + " no longer has the field " + address.field() + " here");
    EObject block =
        address
            .object()
            .findObject(model)
            .flatMap(object -> Coverage.blocks(object).stream().skip(address.section()).findFirst())
            .orElseThrow(() -> gone);
    if (block instanceof BusinessObject) {
      throw new Refusal(
          "no Source Map exports " + address.object().name() + "; add its export first");
    }
    return new Slot(
        model,
        block,
        Optional.ofNullable(Models.byName(Coverage.fields(block)).get(address.field()))
            .orElseThrow(() -> gone));
  }

  /** Asks about an expression that stands where the field's would. */
  <T> T ask(Function<EObject, T> question) {
    Slice slice = Piece.holding(block).orElseThrow().slice();
    int brace = slice.inSource(new Edits(model).place(block).end() - 1);
    String before = slice.source().substring(0, brace) + " _ = ";
    String source = before + "_" + slice.source().substring(brace);
    return model
        .probe(slice, source, before.length(), link -> List.of(question.apply(link.owner())))
        .get(0);
  }

  Change setExpression(String typed) {
    Edits edits = new Edits(model);
    String title = "Map " + field.getName();
    Assignment assignment = Coverage.assignments(block).get(field);
    if (typed.isBlank()) {
      return assignment == null ? new Change(title) : new Change(title, edits.remove(assignment));
    }
    String expression = Edits.require("Expression", "an expression", typed);
    if (assignment == null) {
      return new Change(
          title,
          edits.addMembers(block, List.of(Descriptions.spelling(field) + " = " + expression)));
    }
    if (expression.equals(model.text(assignment.getValue()))) {
      return new Change(title);
    }
    // What was approved was another mapping.
    MappingStatus status = assignment.getStatus();
    return new Change(
        title,
        status(assignment, status == MappingStatus.APPROVED ? MappingStatus.REVIEW : status),
        edits.replace(assignment.getValue(), expression));
  }

  Change call(RuleCall call) {
    if (!(model
            .analysis()
            .scopes()
            .at(block, MapwrightPackage.Literals.CALL__ROUTINE)
            .find(call.rule())
        instanceof Routine routine)) {
      throw new Refusal("there is no rule or function " + call.rule());
    }
    if (Descriptions.parameters(routine).size() != call.arguments().size()) {
      throw new Refusal(
          "give a value for each parameter of " + call.rule() + Descriptions.detail(routine));
    }
    StringBuilder text = new StringBuilder(Descriptions.spelling(routine));
    text.append(
        call.arguments().stream()
            .map(argument -> Edits.require("Expression", "an expression", argument))
            .collect(Collectors.joining(", ", "(", ")")));
    for (String flag : Descriptions.flags(routine)) {
      String response = call.reactions().getOrDefault(flag, "");
      if (response.isBlank()) {
        throw new Refusal(call.rule() + " can raise " + flag + ": choose a reaction to it");
      }
      text.append(" on ")
          .append(Words.spell(flag))
          .append(' ')
          .append(Edits.require("Response", "a reaction", response));
    }
    return setExpression(text.toString());
  }

  Change setStatus(MappingStatus status) {
    return new Change("Set the status of " + field.getName(), status(assignment(), status));
  }

  Change setNote(String note) {
    return new Change(
        "Set the note of " + field.getName(), new Edits(model).document(assignment(), note));
  }

  private Edit status(Assignment assignment, MappingStatus status) {
    Span span = new Edits(model).place(assignment);
    if (status == assignment.getStatus()) {
      return Edit.insert(span.file(), span.offset(), "");
    }
    String written = model.text(assignment);
    int length = written.length() - written.replaceFirst("^@\\w+[ \t]*", "").length();
    return new Edit(
        new Span(span.file(), span.offset(), length),
        status == MappingStatus.DRAFT ? "" : "@" + status.getLiteral() + " ");
  }

  private Assignment assignment() {
    return Optional.ofNullable(Coverage.assignments(block).get(field))
        .orElseThrow(
            () ->
                new Refusal(
                    "map " + field.getName() + " first: status and note belong to its mapping"));
  }
}
