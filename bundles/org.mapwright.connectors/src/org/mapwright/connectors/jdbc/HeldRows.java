package org.mapwright.connectors.jdbc;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.delivery.CsvRow;
import org.mapwright.runtime.engine.Structure;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Reads what a table holds before a run, so that the run's deliveries can find those rows. */
final class HeldRows {
  private HeldRows() {}

  /** Returns the hash of all rows, which tells later whether someone else has changed any. */
  static Print read(Outlet table, Consumer<List<@Nullable Object>> rows) throws SQLException {
    Structure structure = table.structure();
    List<Format> formats =
        IntStream.range(0, structure.width())
            .mapToObj(field -> Format.of(structure.field(field).type().kind(), Format.STANDARD))
            .toList();
    return sum(
        table,
        row -> {
          List<@Nullable Object> values = new ArrayList<>();
          for (Format format : formats) {
            values.add(value(table, values.size(), format, row.text(values.size())));
          }
          rows.accept(values);
        });
  }

  /** Hashes all rows of a table while a visitor sees them. */
  static Print sum(Outlet table, Consumer<CsvRow> visitor) throws SQLException {
    Outlet.Printer printer = table.held();
    Print.Sum sum = new Print.Sum();
    table.scan(visitor.andThen(row -> sum.add(printer.row(row))));
    return sum.total();
  }

  /** A row is written back whole, so a value that the map cannot hold must stop the run. */
  private static @Nullable Object value(
      Outlet table, int field, Format format, @Nullable String text) {
    DataType type = table.structure().field(field).type();
    try {
      Object value = text == null || type.kind() == Kind.TEXT ? text : format.read(text);
      return value instanceof BigDecimal ? type.fit(value) : value;
    } catch (Failure e) {
      throw new Refusal(
          table.name()
              + " has a row that its structure cannot hold: "
              + e.describe(table.structure().field(field).name()),
          e);
    }
  }
}
