package org.mapwright.spark;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntUnaryOperator;
import org.apache.spark.sql.UDFRegistration;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.mapwright.runtime.library.Patterns;
import org.mapwright.runtime.library.Searches;

/** The functions for which Spark's own would give other results than a local run's views. */
final class SqlFunctions {
  private SqlFunctions() {}

  static void register(UDFRegistration functions) {
    one(
        functions,
        "mw_upper",
        DataTypes.StringType,
        text -> each(text.replace("ß", "SS"), Character::toUpperCase));
    one(
        functions,
        "mw_lower",
        DataTypes.StringType,
        text -> each(text.replace("İ", "i\u0307"), Character::toLowerCase));
    one(functions, "mw_isRegex", DataTypes.BooleanType, SqlFunctions::isRegex);
    SqlFunctions.<String>two(functions, "mw_matches", DataTypes.BooleanType, Patterns::matches);
    SqlFunctions.<String>two(
        functions, "mw_containsMatch", DataTypes.BooleanType, Patterns::containsMatch);
    SqlFunctions.<String>two(functions, "mw_like", DataTypes.BooleanType, Searches::like);
    // Spark's own whole division ends at 64 bits.
    SqlFunctions.<BigDecimal>two(
        functions,
        "mw_quotient",
        DataTypes.createDecimalType(38, 0),
        (dividend, divisor) -> dividend.divide(divisor, 0, RoundingMode.DOWN));
  }

  private static void one(
      UDFRegistration functions, String name, DataType result, UDF1<String, Object> body) {
    UDF1<String, Object> function = value -> value == null ? null : body.call(value);
    functions.register(name, function, result);
  }

  private static <T> void two(
      UDFRegistration functions, String name, DataType result, UDF2<T, T, Object> body) {
    UDF2<T, T, Object> function =
        (first, second) -> first == null || second == null ? null : body.call(first, second);
    functions.register(name, function, result);
  }

  /** Character by character, as views do it, whatever stands beside it. */
  private static String each(String text, IntUnaryOperator change) {
    int[] changed = text.codePoints().map(change).toArray();
    return new String(changed, 0, changed.length);
  }

  private static boolean isRegex(String text) {
    try {
      Pattern.compile(text);
      return true;
    } catch (PatternSyntaxException e) {
      return false;
    }
  }
}
