package org.mapwright.language.ide.views;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.mapwright.language.ide.live.Session;
import org.mapwright.language.ide.matching.Suggestion;
import org.mapwright.language.ide.matching.Suggestions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.model.MappingStatus;
import org.mapwright.model.ValueSet;

/**
 * The content of the views, from the current texts. Things are addressed by name, so an address
 * stays good while the text is edited. Each edit is declined with a {@link Refusal} if what was
 * typed does not parse, or if the thing is gone or has a syntax error. The rules of {@link
 * org.mapwright.language.ide.EditorServices} on threads hold here too.
 */
public final class Views {
  private final Session session;

  public Views(Session session) {
    this.session = session;
  }

  /** The root objects of all Target Maps, with their children. */
  public List<ObjectNode> hierarchy() {
    return session.read(List.of(), ObjectNode::roots);
  }

  /** The object that is declared, exported or delivered to the structure at a caret. */
  public Optional<Address> objectAt(String file, int offset) {
    return session.read(Optional.empty(), model -> ObjectNode.at(model, file, offset));
  }

  public Optional<MappingTable> mappingTable(Address object) {
    return session.read(Optional.empty(), model -> new MappingTables(model).of(object));
  }

  /** The values and rules that a field's expression can use. */
  public Optional<Choices> choices(FieldAddress field) {
    return session.read(Optional.empty(), model -> Optional.of(Choices.of(Slot.of(model, field))));
  }

  /** Sets what is assigned to a field; a blank text removes the assignment. */
  public Change setExpression(FieldAddress field, String expression) {
    return session.change(model -> Slot.of(model, field).setExpression(expression));
  }

  /**
   * Assigns a call, which must have an argument for each parameter and a reaction for each flag.
   */
  public Change callRule(FieldAddress field, RuleCall call) {
    return session.change(model -> Slot.of(model, field).call(call));
  }

  /** Sources for the open fields of an object's mapping table. */
  public Map<FieldAddress, Suggestion> suggestions(Address object) {
    return session.read(Map.of(), model -> new MappingTables(model).suggestions(object));
  }

  /** Assigns what is suggested for a field, as a draft. */
  public Change acceptSuggestion(FieldAddress field) {
    return answer(field, (all, one) -> all.accept("Map " + field.field(), List.of(one)));
  }

  /** Assigns what is suggested for each field of the same section. */
  public Change acceptSuggestions(FieldAddress field) {
    return answer(field, (all, one) -> all.accept("Accept the suggestions", all.all()));
  }

  /** Assigns what is suggested for a field, as approved. */
  public Change pinSuggestion(FieldAddress field) {
    return answer(field, Suggestions::pin);
  }

  /** Rules out what is suggested for a field, which makes way for the next best. */
  public Change rejectSuggestion(FieldAddress field) {
    return answer(field, Suggestions::reject);
  }

  private Change answer(FieldAddress field, BiFunction<Suggestions, Suggestion, Change> answer) {
    return session.change(
        model -> {
          Suggestions all = new Suggestions(model, Slot.of(model, field).block());
          return answer.apply(all, all.of(field.field()));
        });
  }

  public Change setStatus(FieldAddress field, MappingStatus status) {
    return session.change(model -> Slot.of(model, field).setStatus(status));
  }

  /** Sets the assignment's documentation comment; a blank note removes it. */
  public Change setNote(FieldAddress field, String note) {
    return session.change(model -> Slot.of(model, field).setNote(note));
  }

  public List<Address> valueSets() {
    return session.read(List.of(), ValueSetGrids::all);
  }

  public Optional<Address> valueSetAt(String file, int offset) {
    return session.read(
        Optional.empty(), model -> Address.around(ValueSet.class, model, file, offset));
  }

  public Optional<ValueSetGrid> grid(Address set) {
    return session.read(
        Optional.empty(), model -> ValueSetGrids.find(model, set).map(ValueSetGrids::grid));
  }

  /** Sets a cell, given as the grid shows it: no quotes, and empty for null. Counts from 0. */
  public Change setCell(Address set, int row, int column, String value) {
    return session.change(model -> ValueSetGrids.editable(model, set).setCell(row, column, value));
  }

  /** Adds rows at the end, each with a cell for each column. */
  public Change addRows(Address set, List<List<String>> rows) {
    return session.change(model -> ValueSetGrids.editable(model, set).addRows(rows));
  }

  public Change removeRow(Address set, int row) {
    return session.change(model -> ValueSetGrids.editable(model, set).removeRow(row));
  }

  /** What is mapped and what is open, for each delivery, export and source table. */
  public List<CoverageRow> coverage() {
    return session.read(List.of(), CoverageRow::all);
  }

  /** Where the field, column or value that is named at a caret comes from, and where it goes. */
  public Optional<LineageTree> lineage(String file, int offset) {
    return session.read(Optional.empty(), model -> LineageTree.at(model, file, offset));
  }
}
