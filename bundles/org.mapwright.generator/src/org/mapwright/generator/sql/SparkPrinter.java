package org.mapwright.generator.sql;

import java.util.List;
import java.util.Locale;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;

/** Spark SQL. */
public final class SparkPrinter extends Printer {
  private static final Sql.Order ANY_ORDER = new Sql.Order(Sql.of(0L), false, Sql.Nulls.ANYWHERE);

  public SparkPrinter(String map, StandardLibrary library) {
    super(SqlDialect.SPARK, map, library);
  }

  @Override
  public String name(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  /** Temporary views are in no schema, so the map's name is a part of theirs. */
  @Override
  public String relation(String name) {
    return name(map + "$" + name);
  }

  @Override
  public String type(SqlType type) {
    return switch (type.kind()) {
      case TEXT -> "STRING";
      case INTEGER -> type.equals(SqlType.ROW) ? "INT" : "BIGINT";
      case DECIMAL -> "DECIMAL(" + type.size() + ", " + type.scale() + ")";
      case TIMESTAMP -> "TIMESTAMP_NTZ";
      case DATE, BOOLEAN -> type.kind().name();
    };
  }

  @Override
  public String string(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < ' ') {
        literal.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        literal.append(c == '\\' || c == '\'' ? "\\" : "").append(c);
      }
    }
    return literal + "'";
  }

  @Override
  String parameter(Sql.Parameter parameter) {
    return cast(relation("$" + parameter.name()), parameter.type());
  }

  /** Spark has no DISTINCT in a window. */
  @Override
  String function(Sql.Call call) {
    return call.over() != null && call.function().equals("countDistinct")
        ? "countDistinctOver"
        : call.function();
  }

  /**
   * Spark ranks only in a window that has an order. By a constant, all rows are equal, as they are
   * with none.
   */
  @Override
  String over(Sql.Over over) {
    return super.over(
        over.order().isEmpty()
            ? new Sql.Over(over.partitions(), List.of(ANY_ORDER), over.frame())
            : over);
  }
}
