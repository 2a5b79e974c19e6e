package org.mapwright.connectors.jdbc;

import java.math.BigDecimal;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.value.Values;

/**
 * A parameter of a procedure.
 *
 * @param size 0 if it has none
 * @param scale the digits after the point, of a number or of the seconds
 * @param taken whether the procedure reads it
 */
record Parameter(String name, int jdbcType, int size, int scale, boolean taken) {
  static final int ANY_SCALE = Integer.MAX_VALUE;

  private static final int NANO_DIGITS = 9;

  /** Says so if it would cut off or round this value, which a database does with no error. */
  Optional<String> loss(@Nullable Object value) {
    return value == null || keeps(value)
        ? Optional.empty()
        : Optional.of("the parameter " + name + " cannot hold " + Values.literal(value));
  }

  private boolean keeps(Object value) {
    return switch (jdbcType) {
      case Types.CHAR, Types.NCHAR, Types.VARCHAR, Types.NVARCHAR ->
          size <= 0 || Values.text(value).length() <= size;
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> places(value) <= 0;
      case Types.DECIMAL, Types.NUMERIC, Types.TIMESTAMP -> places(value) <= scale;
      case Types.DATE ->
          !(value instanceof LocalDateTime moment)
              || moment.toLocalTime().equals(LocalTime.MIDNIGHT);
      default -> true;
    };
  }

  private static int places(Object value) {
    Object number =
        value instanceof LocalDateTime moment
            ? BigDecimal.valueOf(moment.get(ChronoField.NANO_OF_SECOND), NANO_DIGITS)
            : value;
    return number instanceof BigDecimal decimal ? decimal.stripTrailingZeros().scale() : 0;
  }
}
