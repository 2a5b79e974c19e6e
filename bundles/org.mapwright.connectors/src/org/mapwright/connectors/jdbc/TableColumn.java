package org.mapwright.connectors.jdbc;

import java.sql.Types;
import java.util.Set;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/**
 * A column as the database describes it.
 *
 * @param jdbcType one of {@link Types}
 * @param typeName the database's own word for the type, in lower case
 * @param numbered whether the database counts it up by itself
 */
record TableColumn(
    String name,
    int jdbcType,
    String typeName,
    int size,
    int scale,
    boolean nullable,
    boolean numbered) {
  /** SQL Server's number for {@code datetimeoffset}, and Oracle's for its like. */
  private static final Set<Integer> ZONED = Set.of(Types.TIMESTAMP_WITH_TIMEZONE, -155, -101);

  /** Stands in for a column that is gone, and is read as null. */
  static final TableColumn ABSENT = new TableColumn("", Types.VARCHAR, "", 0, 0, true, false);

  /** With the size of a text or an exact number, if it has one. */
  DataType type() {
    boolean sized = size > 0 && size < Integer.MAX_VALUE;
    return switch (jdbcType) {
      case Types.CHAR, Types.NCHAR, Types.VARCHAR, Types.NVARCHAR ->
          sized ? DataType.TEXT.sized(size) : DataType.TEXT;
      case Types.DECIMAL, Types.NUMERIC ->
          sized && scale >= 0 ? DataType.DECIMAL.sized(size, scale) : DataType.DECIMAL;
      default -> DataType.of(kind());
    };
  }

  /** What is neither a number, a moment nor a truth value is read as text. */
  Kind kind() {
    return switch (jdbcType) {
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Kind.INTEGER;
      case Types.DECIMAL, Types.NUMERIC, Types.REAL, Types.FLOAT, Types.DOUBLE -> Kind.DECIMAL;
      case Types.DATE -> Kind.DATE;
      case Types.TIMESTAMP -> Kind.TIMESTAMP;
      case Types.BOOLEAN -> Kind.BOOLEAN;
      case Types.BIT -> size > 1 ? Kind.TEXT : Kind.BOOLEAN;
      default -> isZoned() ? Kind.TIMESTAMP : Kind.TEXT;
    };
  }

  boolean isZoned() {
    return ZONED.contains(jdbcType) || typeName.equals("timestamptz");
  }

  /** Whether the database fills its values up with blanks. */
  boolean isPadded() {
    return jdbcType == Types.CHAR || jdbcType == Types.NCHAR;
  }

  /** One kind for those that hold each other's values. */
  static Kind family(Kind kind) {
    return kind == Kind.INTEGER ? Kind.DECIMAL : kind == Kind.DATE ? Kind.TIMESTAMP : kind;
  }
}
