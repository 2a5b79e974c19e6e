package org.mapwright.diagram.tools;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.End;
import org.mapwright.diagram.Item;
import org.mapwright.diagram.Link;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.ide.views.Views;
import org.mapwright.model.Named;

/**
 * The tools of all diagrams. They take the ids of {@link Elements}, and return the change for the
 * front end to make. What cannot be done is declined with a {@link Refusal}, worded for the user.
 */
public final class Tools {
  private final EditorServices services;

  public Tools(EditorServices services) {
    this.services = services;
  }

  private Change change(Function<Bench, Change> tool) {
    return services.change(model -> tool.apply(new Bench(services, model)));
  }

  /** Adds a root object to the Target Map of an element; to the first if the id is empty. */
  public Change addObject(String near) {
    return change(bench -> new Additions(bench).object(near));
  }

  public Change addChild(String object) {
    return change(bench -> new Additions(bench).child(bench.editable(object)));
  }

  /** Adds an external field to an object, or a field to a structure. */
  public Change addField(String box) {
    return change(bench -> new Additions(bench).field(bench.editable(box)));
  }

  /**
   * Does what a line from one thing to another means: a relationship between objects, a delivery
   * from an object to a structure, an export from a table to an object, or a field's mapping.
   */
  public Change connect(Diagram.Kind kind, End from, End to) {
    boolean reversed = kind == Diagram.Kind.ORDER;
    return change(
        bench -> new Connections(bench).connect(reversed ? to : from, reversed ? from : to));
  }

  /** Moves the start or the end of a link to another box or row. */
  public Change reconnect(Link link, boolean start, End place) {
    return change(bench -> new Reconnections(bench).reconnect(link, start, place));
  }

  /** What is offered for editing in place: a name, a field as {@code name: type}, or a rule. */
  public static String editable(Item item) {
    return switch (item.sort()) {
      case KEY, FIELD -> item.name() + ": " + item.detail();
      case RULE ->
          item.detail().startsWith("->") ? item.name() : item.name() + " = " + item.detail();
      case RELATIONSHIP -> item.name().replaceFirst(" \\(many\\)$", "");
      default -> item.name();
    };
  }

  /** Takes what was made of {@link #editable}. A name changes wherever it is used. */
  public Change edit(String element, String typed) {
    return change(bench -> new Labels(bench).edit(bench.editable(element), typed.strip()));
  }

  /** Removes an element, and the exports and assignments that only supply it. */
  public Change delete(String element) {
    return change(bench -> new Removals(bench).element(bench.editable(element)));
  }

  public Change delete(Link link) {
    return change(bench -> new Removals(bench).link(link));
  }

  /** Edits the mapping of a field in a delivery or an export, as the mapping table does. */
  public Change inTable(String block, String field, BiFunction<Views, FieldAddress, Change> edit) {
    return change(
        bench ->
            edit.apply(
                services.views(),
                Bench.address(bench.elements().get(block), (Named) bench.elements().get(field))));
  }
}
