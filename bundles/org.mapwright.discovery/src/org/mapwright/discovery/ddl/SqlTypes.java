package org.mapwright.discovery.ddl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.runtime.value.DataType;

/** The type that a map gives to a type of SQL. */
public final class SqlTypes {
  private static final Pattern TEXT =
      Pattern.compile(
          "(national |long )?(n?(var)?char(acter|2)?|bpchar|(var)?graphic|uni(var)?char|string|varchar_ignorecase)( varying)?");
  private static final Pattern LONG_TEXT =
      Pattern.compile(
          "(n|tiny|medium|long|ci)?text|(n|db)?clob|long|name|char(acter)? large object");
  private static final Map<String, DataType> FIXED = new HashMap<>();

  static {
    fixed(DataType.INTEGER.sized(3), "tinyint int1 byteint utinyint");
    fixed(DataType.INTEGER.sized(4), "year");
    fixed(DataType.INTEGER.sized(5), "smallint int2 smallserial serial2 usmallint");
    fixed(DataType.INTEGER.sized(8), "mediumint");
    fixed(
        DataType.INTEGER.sized(10),
        "int integer int4 serial serial4 oid uinteger pls_integer binary_integer");
    fixed(DataType.INTEGER, "bigint int8 int64 bigserial serial8");
    fixed(DataType.DECIMAL.sized(20, 0), "ubigint");
    fixed(DataType.DECIMAL.sized(19, 4), "money");
    fixed(DataType.DECIMAL.sized(10, 4), "smallmoney");
    fixed(
        DataType.DECIMAL,
        "float float4 float8 float64 real double decfloat binary_float binary_double hugeint");
    fixed(DataType.BOOLEAN, "bool boolean bit");
    fixed(DataType.DATE, "date");
    fixed(DataType.TIMESTAMP, "timestamp datetime datetime2 smalldatetime timestamp_ntz");
    fixed(DataType.TEXT.sized(36), "uuid uniqueidentifier");
    fixed(DataType.TEXT.sized(128), "sysname");
  }

  private SqlTypes() {}

  private static void fixed(DataType type, String names) {
    Stream.of(names.split(" ")).forEach(name -> FIXED.put(name, type));
  }

  /**
   * A column that may be null. A type that a map does not have becomes text, with a remark.
   *
   * @param type in small letters, without its sizes, such as {@code timestamp with time zone}
   */
  public static DiscoveredColumn column(
      String name, String type, List<Long> sizes, Dialect dialect) {
    DataType known = special(type, sizes, dialect);
    String bare =
        type.replaceAll(" (unsigned|signed|zerofill|precision|without time zone|identity)", "");
    known = known == null ? usual(bare, sizes) : known;
    if (known != null && !(dialect == Dialect.SQL_SERVER && type.equals("timestamp"))) {
      return DiscoveredColumn.of(name, known.optional());
    }
    boolean zoned = type.matches("timestamp with (local )?time zone|timestamptz|datetimeoffset");
    return DiscoveredColumn.of(name, (zoned ? DataType.TIMESTAMP : DataType.TEXT).optional())
        .remarking("declared as " + type);
  }

  private static @Nullable DataType special(String type, List<Long> sizes, Dialect dialect) {
    if (type.startsWith("bigint unsigned")) {
      return FIXED.get("ubigint");
    }
    return switch (dialect + " " + type) {
      case "ORACLE date" -> DataType.TIMESTAMP;
      case "ORACLE int", "ORACLE integer", "ORACLE smallint", "STANDARD integer" ->
          DataType.INTEGER;
      case "MYSQL tinyint" -> sizes.equals(List.of(1L)) ? DataType.BOOLEAN : null;
      case "MYSQL bit" -> sizes.isEmpty() || sizes.get(0) == 1 ? null : DataType.INTEGER;
      case "POSTGRES bit" -> Sizes.text(sizes.isEmpty() ? 1 : sizes.get(0));
      default -> sizes.isEmpty() ? unsized(type, dialect) : null;
    };
  }

  /** The sizes that each database gives to a decimal that has none. */
  private static @Nullable DataType unsized(String type, Dialect dialect) {
    if (!type.matches("dec(imal)?|numeric")) {
      return null;
    }
    return switch (dialect) {
      case SQL_SERVER -> Sizes.decimal(18, 0);
      case MYSQL -> Sizes.decimal(10, 0);
      case DB2 -> Sizes.decimal(5, 0);
      default -> null;
    };
  }

  private static @Nullable DataType usual(String type, List<Long> sizes) {
    long size = sizes.isEmpty() ? 0 : sizes.get(0);
    long scale = sizes.size() > 1 ? sizes.get(1) : 0;
    if (TEXT.matcher(type).matches()) {
      return Sizes.text(sizes.isEmpty() && type.matches("n?char(acter)?") ? 1 : size);
    }
    return switch (type) {
      case "number" -> Sizes.number(size, scale);
      case "decimal", "dec", "numeric", "fixed" -> Sizes.decimal(size, scale);
      default -> LONG_TEXT.matcher(type).matches() ? DataType.TEXT : FIXED.get(type);
    };
  }
}
