package org.mapwright.language.ide.views;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.language.Words;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Expression;
import org.mapwright.model.NullLiteral;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.Tuple;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetColumn;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Shows one value set as a grid, and edits its rows. */
record ValueSetGrids(LiveModel model, ValueSet set) {
  static List<Address> all(LiveModel model) {
    return model.analysis().maps().all().stream()
        .flatMap(map -> map.all(ValueSet.class).stream())
        .map(Address::of)
        .toList();
  }

  static Optional<ValueSetGrids> find(LiveModel model, Address address) {
    return address
        .findMap(model)
        .map(map -> map.named(ValueSet.class).get(address.name()))
        .map(set -> new ValueSetGrids(model, set));
  }

  static ValueSetGrids editable(LiveModel model, Address address) {
    return find(model, address)
        .filter(ValueSetGrids::isStatic)
        .orElseThrow(
            () ->
                new Refusal(
                    address.map() + " does not hold the rows of a value set " + address.name()));
  }

  private boolean isStatic() {
    return set.getKind() == ValueSetKind.STATIC && set.getFile() == null && !set.isJava();
  }

  ValueSetGrid grid() {
    return new ValueSetGrid(
        Address.of(set),
        Piece.nameOf(set),
        isStatic() && !Piece.holding(set).orElseThrow().isBroken(),
        set.getColumns().stream()
            .map(
                it ->
                    new ValueSetGrid.Heading(it.getName(), Descriptions.typeText(it), it.getRole()))
            .toList(),
        set.getRows().stream()
            .map(row -> row.getValues().stream().map(this::shown).toList())
            .toList());
  }

  private String shown(Expression value) {
    if (value instanceof TextLiteral text) {
      return text.getValue();
    }
    return value instanceof NullLiteral ? "" : model.text(value).replaceFirst("^#", "");
  }

  Change setCell(int row, int column, String value) {
    List<Expression> cells = row(row).getValues();
    if (column < 0 || column >= Math.min(cells.size(), set.getColumns().size())) {
      throw new Refusal(
          "row " + (row + 1) + " of " + set.getName() + " has no cell " + (column + 1));
    }
    String title = "Edit " + set.getName();
    return value.equals(shown(cells.get(column)))
        ? new Change(title)
        : new Change(title, new Edits(model).replace(cells.get(column), literal(column, value)));
  }

  Change addRows(List<List<String>> rows) {
    Edits edits = new Edits(model);
    List<String> tuples = rows.stream().map(this::tuple).toList();
    String title = "Add to " + set.getName();
    if (tuples.isEmpty()) {
      return new Change(title);
    }
    return new Change(
        title,
        model.text(set).endsWith("}")
            ? edits.addMembers(set, tuples)
            : edits.append(set, " {\n  " + String.join("\n  ", tuples) + "\n}"));
  }

  Change removeRow(int row) {
    return new Change("Remove from " + set.getName(), new Edits(model).remove(row(row)));
  }

  private Tuple row(int index) {
    if (index < 0 || index >= set.getRows().size()) {
      throw new Refusal(set.getName() + " has no row " + (index + 1));
    }
    return set.getRows().get(index);
  }

  private String tuple(List<String> cells) {
    if (cells.size() != set.getColumns().size()) {
      throw new Refusal(
          "a row of "
              + set.getName()
              + " has "
              + set.getColumns().size()
              + " cells, not "
              + cells.size());
    }
    return IntStream.range(0, cells.size())
        .mapToObj(column -> literal(column, cells.get(column)))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private String literal(int index, String cell) {
    ValueSetColumn column = set.getColumns().get(index);
    Type type = DeclaredTypes.of(column.getType());
    if (cell.isEmpty() && type.isOptional()) {
      return "null";
    }
    if (!(type instanceof Type.Scalar scalar) || type.is(Kind.TEXT)) {
      return Words.quote(cell);
    }
    Spelled spelled = Spelled.of(scalar.data().kind());
    if (!cell.strip().matches(spelled.pattern())) {
      throw new Refusal(column.getName() + " is " + type + ": write it like " + spelled.example());
    }
    return spelled.prefix() + cell.strip();
  }

  /** How the cells of one kind are typed. The checks then see to ranges and sizes. */
  private record Spelled(String pattern, String example, String prefix) {
    static Spelled of(Kind kind) {
      return switch (kind) {
        case INTEGER -> new Spelled("-?\\d+", "42", "");
        case DECIMAL -> new Spelled("-?\\d+(\\.\\d+)?", "12.50", "");
        case DATE -> new Spelled("\\d{4}-\\d\\d-\\d\\d", "2024-01-31", "#");
        case TIMESTAMP ->
            new Spelled("\\d{4}-\\d\\d-\\d\\d(T[\\d:.]+)?", "2024-01-31T12:30:00", "#");
        default -> new Spelled("true|false", "true", "");
      };
    }
  }
}
