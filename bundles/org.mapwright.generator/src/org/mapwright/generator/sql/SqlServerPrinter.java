package org.mapwright.generator.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.model.Operator;
import org.mapwright.runtime.source.SqlServerNames;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** T-SQL. It notes the parameters and the generated functions that it has used. */
public final class SqlServerPrinter extends Printer {
  /** Compares by UTF-16 units, whatever the database's own collation is. */
  static final String BINARY = "COLLATE Latin1_General_100_BIN2";

  private static final int MOST_KEY_BYTES = 1700;
  private static final int MOST_KEY_COLUMNS = 32;
  private static final int WIDEST_NUMBER_BYTES = 17;

  private final SqlServerFunctions functions = new SqlServerFunctions(this);
  private final List<Sql.Parameter> parameters = new ArrayList<>();

  public SqlServerPrinter(String map, StandardLibrary library) {
    super(SqlDialect.SQLSERVER, map, library);
  }

  @Override
  public String name(String name) {
    return SqlServerNames.quoted(name);
  }

  @Override
  public String schema() {
    return name(SqlServerNames.schema(map));
  }

  @Override
  public String type(SqlType type) {
    return switch (type.kind()) {
      case TEXT -> "NVARCHAR(" + (type.size() == DataType.ANY ? "MAX" : type.size()) + ")";
      case INTEGER -> type.equals(SqlType.ROW) ? "INT" : "BIGINT";
      case DECIMAL -> "DECIMAL(" + type.size() + ", " + type.scale() + ")";
      case DATE -> "DATE";
      case TIMESTAMP -> "DATETIME2(6)";
      case BOOLEAN -> "BIT";
    };
  }

  /** A column as CREATE TABLE has it. */
  public String declaration(String name, SqlType type) {
    return name(name) + " " + type(type) + (type.is(Kind.TEXT) ? " " + BINARY : "");
  }

  /** Those of these columns that the key of an index has room for. */
  public static List<Sql.Column> indexable(List<Sql.Column> columns) {
    List<Sql.Column> fitting = new ArrayList<>();
    int room = MOST_KEY_BYTES;
    for (Sql.Column column : columns) {
      int bytes = column.type().is(Kind.TEXT) ? 2 * column.type().size() : WIDEST_NUMBER_BYTES;
      if (bytes > 0 && bytes <= room && fitting.size() < MOST_KEY_COLUMNS) {
        fitting.add(column);
        room -= bytes;
      }
    }
    return fitting;
  }

  @Override
  public String string(String text) {
    // Literals that are joined are cut off at 4,000 characters, unless the first is of size MAX.
    String spliced = spliced(text, "N'", "NCHAR", " + ");
    return spliced.startsWith("(") && text.length() > SqlType.KEY.size()
        ? "(" + cast("N''", SqlType.TEXT) + " + " + spliced.substring(1)
        : spliced;
  }

  @Override
  String parameter(Sql.Parameter parameter) {
    if (!parameters.contains(parameter)) {
      parameters.add(parameter);
    }
    return "@parameter" + (parameters.indexOf(parameter) + 1);
  }

  /** Declares the parameters that were printed since the last call. */
  public List<String> takeDeclarations() {
    String table = relation(SqlServerNames.PARAMETERS);
    List<String> declarations =
        parameters.stream()
            .map(
                it ->
                    "DECLARE "
                        + parameter(it)
                        + " "
                        + type(it.type())
                        + " = (SELECT "
                        + cast("[value]", it.type())
                        + " FROM "
                        + table
                        + " WHERE [name] = "
                        + string(it.name())
                        + ");")
            .toList();
    parameters.clear();
    return declarations;
  }

  public SqlServerFunctions functions() {
    return functions;
  }

  @Override
  String placeholder(String word) {
    return word.equals("bin") ? BINARY : functions.use(word.substring("fn:".length()));
  }

  @Override
  String truth(boolean value) {
    return cast(value ? "1" : "0", SqlType.BOOLEAN);
  }

  /** Unless one side is of size MAX, the result is cut off at 4,000 characters. */
  @Override
  String concatenation(Sql left, Sql right) {
    boolean unlimited =
        Stream.of(left, right)
            .anyMatch(
                side ->
                    side.type().equals(SqlType.TEXT)
                        && (side instanceof Sql.Column
                            || side instanceof Sql.Cast
                            || side instanceof Sql.Arithmetic));
    return (unlimited ? value(left) : cast(value(left), SqlType.TEXT)) + " + " + value(right);
  }

  /** SQL Server ignores trailing spaces, unless something follows them. */
  @Override
  String equalityKey(Sql value) {
    if (!value.type().is(Kind.TEXT)) {
      return value(value);
    }
    return value(value) + (value instanceof Sql.Column ? "" : " " + BINARY) + " + N'.'";
  }

  @Override
  String sortKey(Sql value) {
    return value.type().is(Kind.TEXT)
        ? functions.use("sortKey") + "(" + value(value) + ") " + BINARY
        : value(value);
  }

  /** Two columns are compared as they are, so that their indexes serve. */
  @Override
  String comparison(Sql.Comparison comparison) {
    if (comparison.operator() == Operator.EQUAL
        && comparison.left().type().is(Kind.TEXT)
        && comparison.left() instanceof Sql.Column
        && comparison.right() instanceof Sql.Column) {
      return "(%1$s = %2$s AND DATALENGTH(%1$s) = DATALENGTH(%2$s))"
          .formatted(value(comparison.left()), value(comparison.right()));
    }
    return super.comparison(comparison);
  }

  /** Null is the lowest value, and there is no clause that says otherwise. */
  @Override
  String order(Sql.Order order) {
    boolean natural =
        order.nulls() == Sql.Nulls.ANYWHERE
            || order.descending() == (order.nulls() == Sql.Nulls.LAST);
    String direction = order.descending() ? " DESC" : "";
    return (natural
            ? ""
            : "CASE WHEN " + value(order.key()) + " IS NULL THEN 1 ELSE 0 END" + direction + ", ")
        + sortKey(order.key())
        + direction;
  }

  @Override
  String valueOfCondition(Sql condition) {
    String test = condition(condition);
    return cast(
        "CASE WHEN "
            + test
            + " THEN 1 "
            + (condition instanceof Sql.IsNull ? "ELSE 0" : "WHEN NOT (" + test + ") THEN 0")
            + " END",
        SqlType.BOOLEAN);
  }

  @Override
  String conditionOfValue(Sql value) {
    return value(value) + " = 1";
  }
}
