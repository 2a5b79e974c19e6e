package org.mapwright.runtime.identity;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Item;
import org.mapwright.runtime.engine.Merge;
import org.mapwright.runtime.engine.Row;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Values;

/** Takes one row to its element: finds that, or creates it, and assigns the row's values. */
final class Identifier {
  private final ElementTable table;
  private final Structure structure;
  private final Merge merge;
  private final Row row;
  private final @Nullable Row enclosing;

  /** What an event is about. */
  private String subject;

  Identifier(ElementTable table, Merge merge, Row row, @Nullable Row enclosing) {
    this.table = table;
    this.structure = table.structure();
    this.merge = merge;
    this.row = row;
    this.enclosing = enclosing;
    this.subject = structure.name();
  }

  /** Says whether the row has got an element. If not, an event may have rejected its root. */
  boolean run(Item item) {
    try {
      return identify();
    } catch (Failure failure) {
      item.report(failure, subject, row.place());
      return false;
    }
  }

  private boolean identify() {
    @Nullable Object[] wanted = merge.place(row, enclosing);
    int link = structure.sharing().link();
    if (link >= 0
        && !merge.assigns(link)
        && (enclosing != null || merge.identifying().contains(link))) {
      wanted[link] = enclosingKey();
    }
    ElementTable.Found found = merge.verb() == Merge.Verb.CREATE ? null : find(wanted);
    if (found == null && merge.verb() == Merge.Verb.FIND) {
      merge.miss(row, new Failure(Fault.NO_ELEMENT, describe(merge.identifying(), wanted)));
      return false;
    }
    merge.complete(row, found == null ? null : found.values());
    @Nullable Object[] element = found == null ? created(wanted) : updated(found.values());
    table.clash(found, element).ifPresent(index -> refuse(index, element));
    table.put(found, element);
    merge.conclude(row, element, found != null);
    return true;
  }

  private @Nullable Object enclosingKey() {
    if (enclosing == null) {
      throw new Failure(Fault.NOT_ENCLOSED);
    }
    return structure
        .field(structure.sharing().link())
        .type()
        .fit(enclosing.get(structure.sharing().ownerKey()));
  }

  private ElementTable.@Nullable Found find(@Nullable Object[] wanted) {
    for (int field : merge.identifying()) {
      // Else all that lack the value would become one element.
      if (wanted[field] == null) {
        subject = structure.name() + "." + name(field);
        throw new Failure(Fault.MISSING_VALUE);
      }
    }
    List<ElementTable.Found> found = table.find(merge.identifying(), wanted);
    if (found.size() > 1) {
      throw new Failure(Fault.SEVERAL_ELEMENTS, describe(merge.identifying(), wanted));
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private @Nullable Object[] created(@Nullable Object[] element) {
    for (int field = 0; field < structure.width(); field++) {
      if (merge.assigns(field)) {
        element[field] = row.get(field);
      } else if (field == structure.sharing().numbered()) {
        element[field] = structure.field(field).type().fit(table.nextNumber());
      } else if (field == structure.sharing().link()) {
        element[field] = enclosingKey();
      }
    }
    return element;
  }

  /** The key stays, as other rows may refer to it by now. */
  private @Nullable Object[] updated(@Nullable Object[] present) {
    @Nullable Object[] element = present.clone();
    for (int field = 0; field < structure.width(); field++) {
      if (merge.assigns(field) && !table.isKey(field)) {
        element[field] = row.get(field);
      }
    }
    return element;
  }

  private void refuse(Index constraint, @Nullable Object[] element) {
    subject +=
        constraint.fields().stream().map(this::name).collect(Collectors.joining(", ", " (", ")"));
    throw new Failure(Fault.DUPLICATE_KEY, Values.tuple(constraint.parts(element)));
  }

  private String describe(List<Integer> fields, @Nullable Object[] values) {
    return fields.stream()
        .map(
            it ->
                name(it)
                    + " = "
                    + (it == structure.width()
                        ? Values.brief(values[it])
                        : Values.literal(values[it])))
        .collect(Collectors.joining(", "));
  }

  private String name(int field) {
    return field == structure.width() ? "$ID" : structure.field(field).name();
  }
}
