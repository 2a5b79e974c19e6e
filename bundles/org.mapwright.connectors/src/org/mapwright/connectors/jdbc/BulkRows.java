package org.mapwright.connectors.jdbc;

import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Delivered rows as SQL Server's bulk copy takes them. */
@SuppressWarnings("serial")
final class BulkRows extends BulkCopy {
  static final int MOST_DIGITS = 38;

  private final Picked rows;
  private boolean started;

  BulkRows(List<TableColumn> columns, Picked rows) {
    super(
        IntStream.range(0, columns.size())
            .mapToObj(i -> field(rows.current().structure().field(i).type(), columns.get(i)))
            .toList());
    this.rows = rows;
  }

  private static Field field(DataType own, TableColumn there) {
    int type = type(own.kind(), there);
    int size = type == Types.NVARCHAR || type == Types.LONGNVARCHAR ? length(there) : MOST_DIGITS;
    int scale = own.scale() == DataType.ANY ? there.scale() : Math.min(own.scale(), MOST_DIGITS);
    return new Field(there.name(), type, size, scale);
  }

  /** A value goes as text, for the server to convert, unless its column is of its own family. */
  private static int type(Kind own, TableColumn there) {
    Kind family = TableColumn.family(there.kind());
    if (family == Kind.TIMESTAMP || there.jdbcType() == Types.TIME) {
      return Types.TIMESTAMP;
    }
    if (family == Kind.TEXT || (TableColumn.family(own) != family && own != Kind.BOOLEAN)) {
      return length(there) > LONGEST_NVARCHAR ? Types.LONGNVARCHAR : Types.NVARCHAR;
    }
    return switch (own) {
      case INTEGER -> there.jdbcType() == Types.INTEGER ? Types.INTEGER : Types.BIGINT;
      case BOOLEAN -> Types.BIT;
      default -> Types.DECIMAL;
    };
  }

  private static int length(TableColumn there) {
    return there.kind() == Kind.TEXT && there.size() > 0 ? there.size() : LONGEST_NVARCHAR;
  }

  @Override
  public @Nullable Object[] getRowData() throws SQLException {
    @Nullable Object[] values = new Object[fields().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (fields().get(i).type()) {
            case Types.NVARCHAR, Types.LONGNVARCHAR -> rows.text(i);
            case Types.INTEGER -> narrow(i);
            default -> spelled(rows.value(i));
          };
    }
    return values;
  }

  private @Nullable Integer narrow(int field) throws SQLException {
    Long number = (Long) rows.value(field);
    if (number != null && number.longValue() != number.intValue()) {
      throw new SQLException(number + " is outside the range of " + fields().get(field).name());
    }
    return number == null ? null : number.intValue();
  }

  @Override
  public boolean next() {
    boolean first = !started;
    started = true;
    return first || rows.next();
  }
}
