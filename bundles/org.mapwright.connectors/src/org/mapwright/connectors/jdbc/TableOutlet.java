package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** A table that takes a structure's rows. */
final class TableOutlet implements Outlet {
  private final Dialect dialect;
  private final Structure structure;
  private final TableName name;

  /** One for each field. */
  private final List<TableColumn> columns;

  private final int[] key;

  TableOutlet(
      Dialect dialect, Catalog catalog, Structure structure, TableName name, Healing healing)
      throws SQLException {
    this.dialect = dialect;
    this.structure = structure;
    this.name = name;
    List<TableColumn> all = catalog.columns(name);
    columns =
        Catalog.pick(
            name,
            all,
            IntStream.range(0, structure.width())
                .mapToObj(structure::field)
                .map(
                    field ->
                        new Wanted(
                            field.name(),
                            field.type().kind(),
                            Format.STANDARD,
                            Position.BY_NAME,
                            healing))
                .toList());
    List<String> names = columns.stream().map(TableColumn::name).toList();
    List<String> primary = catalog.primaryKey(name);
    int[] declared = Outlet.keyOf(structure);
    key =
        declared.length == 0 && names.containsAll(primary)
            ? primary.stream().mapToInt(names::indexOf).toArray()
            : declared;
  }

  /** Refuses a table that could take no row at all. */
  void check(Catalog catalog) throws SQLException {
    List<String> required = catalog.required(name);
    catalog
        .columns(name)
        .forEach(it -> requireFit(it, required.contains(it.name()) && !it.numbered()));
  }

  private void requireFit(TableColumn column, boolean required) {
    int field = columns.indexOf(column);
    if (field < 0 && required) {
      throw new Refusal(
          "%s needs a value for %s, and the structure %s has no such field"
              .formatted(name, column.name(), structure.name()));
    }
    if (field >= 0 && !fits(structure.field(field).type().kind(), column.kind())) {
      throw new Refusal(
          "%s.%s is of the type %s, which takes no %s"
              .formatted(
                  name,
                  column.name(),
                  column.typeName(),
                  structure.field(field).type().kind().word()));
    }
  }

  private boolean fits(Kind field, Kind column) {
    return field == Kind.TEXT
        || column == Kind.TEXT
        || TableColumn.family(field) == TableColumn.family(column)
        || (field == Kind.INTEGER && column == Kind.BOOLEAN)
        || (field == Kind.BOOLEAN && TableColumn.family(column) == Kind.DECIMAL);
  }

  @Override
  public Structure structure() {
    return structure;
  }

  @Override
  public TableName name() {
    return name;
  }

  List<TableColumn> columns() {
    return columns;
  }

  /** The fields of those of some columns that can be null at first, and be set later by the key. */
  List<Integer> optional(List<String> names) {
    return IntStream.range(0, hasKey() ? columns.size() : 0)
        .filter(field -> columns.get(field).nullable() && names.contains(columns.get(field).name()))
        .filter(field -> IntStream.of(key).noneMatch(part -> part == field))
        .boxed()
        .toList();
  }

  /** Gives the rows with the keys of these all their other values. */
  void update(Picked rows) throws SQLException {
    Set<Integer> others = new TreeSet<>(IntStream.range(0, columns.size()).boxed().toList());
    IntStream.of(key).forEach(others::remove);
    complete(others, rows);
  }

  /** Sets some fields of the row that the cursor is on, and of all after it. */
  void complete(Set<Integer> late, Picked rows) throws SQLException {
    List<Integer> keys = IntStream.of(key).boxed().toList();
    String update =
        "UPDATE %s SET %s WHERE %s"
            .formatted(dialect.quote(name), equalities(late, ", "), equalities(keys, " AND "));
    dialect.forEach(update, Stream.concat(late.stream(), keys.stream()).toList(), columns, rows);
  }

  private String equalities(Collection<Integer> fields, String between) {
    return fields.stream()
        .map(field -> dialect.quote(columns.get(field).name()) + " = ?")
        .collect(Collectors.joining(between));
  }

  @Override
  public boolean hasKey() {
    return key.length > 0;
  }

  @Override
  public Printer delivered() {
    RowPrinter printer = new RowPrinter(structure, columns);
    return new Printer() {
      @Override
      public Print row(CsvRow row) {
        return printer.of(row);
      }

      @Override
      public Print key(CsvRow row) {
        return printer.of(row, key);
      }
    };
  }

  @Override
  public Printer held() {
    return delivered();
  }

  @Override
  public boolean isEmpty() throws SQLException {
    return dialect.isEmpty(name);
  }

  @Override
  public void scan(Consumer<CsvRow> visitor) throws SQLException {
    dialect.forEachRow(name, columns, visitor);
  }

  @Override
  public String difference(CsvRow delivered, byte[] held) {
    CsvRow there = new CsvRow(columns.size());
    there.moveTo(held, 0);
    RowPrinter printer = new RowPrinter(structure, columns);
    return IntStream.range(0, columns.size())
        .filter(cell -> !printer.of(there, cell).equals(printer.of(delivered, cell)))
        .mapToObj(
            cell ->
                "%s is %s there, not %s"
                    .formatted(
                        columns.get(cell).name(),
                        Values.literal(there.text(cell)),
                        Values.literal(delivered.text(cell))))
        .collect(Collectors.joining("; "));
  }

  @Override
  public void write(Picked rows) throws SQLException {
    dialect.insert(name, columns, rows);
  }
}
