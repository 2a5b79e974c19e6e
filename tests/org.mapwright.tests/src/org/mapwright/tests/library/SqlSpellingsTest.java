package org.mapwright.tests.library;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

class SqlSpellingsTest {
  private static final Map<String, List<String>> ORDINARY =
      Map.of(
          "text",
              List.of(
                  "",
                  "a",
                  "0",
                  "an",
                  "banana",
                  " \tZoë Weiß\r\n",
                  "İa😀b ",
                  Character.toString(0xA0) + "00417",
                  "[a-n]+"),
          "integer", List.of("1", "2", "3", "13"),
          "decimal", List.of("2.345", "-2.355", "0.5", "-1234.50", "17.0"),
          "date", List.of("2024-01-31", "2024-02-29", "2021-01-03", "1582-10-10", "1960-12-31"),
          "timestamp",
              List.of("2024-03-31T02:30:00", "1960-01-01T23:59:59.75", "2024-03-31T02:30:01.5"));

  static Stream<Declaration> spelled() {
    return Declaration.ALL.stream().filter(function -> function.sql() != null);
  }

  @ParameterizedTest
  @MethodSource("spelled")
  void duckDbGivesTheSameValueAndKind(Declaration function) throws SQLException {
    Random random = new Random(5);
    int compared = 0;
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      for (int round = 0; round < 80; round++) {
        String shared = random.nextBoolean() ? "integer" : "decimal";
        String sql = requireNonNull(function.sql());
        List<@Nullable Object> arguments = new ArrayList<>();
        for (String declared : function.parameters()) {
          String type =
              ORDINARY.containsKey(declared.replace("?", "")) ? declared.replace("?", "") : shared;
          String text = pick(function, type, random);
          sql =
              sql.replace(
                  "{" + arguments.size() + "}",
                  "CAST("
                      + (text == null ? "NULL" : "'" + text + "'")
                      + " AS "
                      + sqlType(type)
                      + ")");
          arguments.add(
              text == null
                  ? null
                  : Format.of(Kind.valueOf(type.toUpperCase(Locale.ROOT)), "").read(text));
        }
        compared += compare(statement, sql, function, arguments) ? 1 : 0;
      }
    }
    assertTrue(compared >= 10);
  }

  private static @Nullable String pick(Declaration function, String type, Random random) {
    // DuckDB wants the places of a rounding as a constant, and says so when it binds the query.
    boolean places = type.equals("integer") && function.name().startsWith("round");
    if (!places && random.nextInt(10) == 0) {
      return null;
    }
    List<String> pool = requireNonNull(ORDINARY.get(type));
    String text = pool.get(random.nextInt(pool.size()));
    boolean signed = type.equals("integer") && !function.result().startsWith("text");
    return signed && random.nextBoolean() ? "-" + text : text;
  }

  private static String sqlType(String type) {
    return Map.of("integer", "BIGINT", "decimal", "DECIMAL(18, 3)").getOrDefault(type, type);
  }

  /** Returns false where Java refuses the arguments, as they are then not ordinary. */
  private static boolean compare(
      Statement statement, String sql, Declaration function, List<@Nullable Object> arguments)
      throws SQLException {
    Object expected;
    try {
      expected = function.call(arguments);
    } catch (Failure e) {
      return false;
    }
    try (ResultSet row = statement.executeQuery("SELECT " + sql)) {
      assertTrue(row.next());
      Object actual =
          row.getObject(1) instanceof java.sql.Timestamp
              ? row.getObject(1, LocalDateTime.class)
              : row.getObject(1);
      assertEquals(Values.normal(expected), Values.normal(actual), sql);
    }
    return true;
  }
}
