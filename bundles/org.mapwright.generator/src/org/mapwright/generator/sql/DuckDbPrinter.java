package org.mapwright.generator.sql;

import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.model.Operator;

/** DuckDB's SQL. */
public final class DuckDbPrinter extends Printer {

  public DuckDbPrinter(String map, StandardLibrary library) {
    super(SqlDialect.DUCKDB, map, library);
  }

  @Override
  public String name(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  @Override
  public String type(SqlType type) {
    return switch (type.kind()) {
      case TEXT -> "VARCHAR";
      case INTEGER -> type.equals(SqlType.ROW) ? "INTEGER" : "BIGINT";
      case DECIMAL -> "DECIMAL(" + type.size() + ", " + type.scale() + ")";
      case DATE, TIMESTAMP, BOOLEAN -> type.kind().name();
    };
  }

  @Override
  public String string(String text) {
    return spliced(text, "'", "chr", " || ");
  }

  @Override
  String parameter(Sql.Parameter parameter) {
    return cast("getvariable(" + string(parameter.name()) + ")", parameter.type());
  }

  /** DuckDB computes in 18 digits, and overflows, unless an operand is as wide as the result. */
  @Override
  SqlType leftOperand(Sql.Arithmetic arithmetic) {
    SqlType result = arithmetic.type();
    return arithmetic.operator() == Operator.TIMES
        ? new SqlType(result.kind(), result.size(), arithmetic.left().type().scale())
        : result;
  }
}
