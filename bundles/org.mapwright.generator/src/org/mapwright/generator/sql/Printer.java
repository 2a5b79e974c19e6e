package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.model.JoinKind;
import org.mapwright.model.Operator;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Values;

/** Prints the SQL tree. This is the standard's part; a dialect adds where it differs. */
public abstract class Printer {
  private static final java.util.regex.Pattern PLACEHOLDER =
      java.util.regex.Pattern.compile("\\{([\\w:]+)}");
  private static final String OVER = "{over}";

  /** A literal with more digits than this would be taken as a floating-point number somewhere. */
  private static final int PLAIN_DIGITS = 18;

  private static final Map<Operator, String> SIGNS =
      Map.ofEntries(
          Map.entry(Operator.OR, " OR "),
          Map.entry(Operator.AND, " AND "),
          Map.entry(Operator.EQUAL, " = "),
          Map.entry(Operator.NOT_EQUAL, " <> "),
          Map.entry(Operator.LESS, " < "),
          Map.entry(Operator.LESS_OR_EQUAL, " <= "),
          Map.entry(Operator.GREATER, " > "),
          Map.entry(Operator.GREATER_OR_EQUAL, " >= "),
          Map.entry(Operator.PLUS, " + "),
          Map.entry(Operator.MINUS, " - "),
          Map.entry(Operator.TIMES, " * "));

  final String map;

  private final SqlDialect dialect;
  private final StandardLibrary library;

  Printer(SqlDialect dialect, String map, StandardLibrary library) {
    this.map = map;
    this.dialect = dialect;
    this.library = library;
  }

  /** A name in quotes. */
  public abstract String name(String name);

  /** The schema of the map, in quotes. */
  public String schema() {
    return name(map + "$");
  }

  public abstract String type(SqlType type);

  /** A text as a literal on one line. */
  public abstract String string(String text);

  abstract String parameter(Sql.Parameter parameter);

  public String relation(String name) {
    return schema() + "." + name(name);
  }

  /** The WITH that a relation's query needs, with its line break; empty if it needs none. */
  public final String steps(Relation relation) {
    return relation.steps().isEmpty()
        ? ""
        : joined(
                relation.steps(),
                step ->
                    name(step.name())
                        + " AS (\n"
                        + joined(step.union(), this::query, "\nUNION ALL\n").indent(2)
                        + ")",
                ",\n")
            .transform(all -> "WITH " + all + "\n");
  }

  public final String query(Query query) {
    StringBuilder sql =
        new StringBuilder("SELECT\n  ").append(joined(query.items(), this::item, ",\n  "));
    for (int i = 0; i < query.from().size(); i++) {
      sql.append('\n').append(from(query.from().get(i), i == 0));
    }
    if (query.where() != null) {
      sql.append("\nWHERE ").append(condition(query.where()));
    }
    return sql + (query.groups().isEmpty() ? "" : "\nGROUP BY " + values(query.groups()));
  }

  private String item(Query.Item item) {
    boolean named = item.value() instanceof Sql.Column column && column.name().equals(item.name());
    return value(item.value()) + (named ? "" : " AS " + name(item.name()));
  }

  private String from(Query.From from, boolean first) {
    String join = from.kind() == JoinKind.INNER ? "JOIN " : from.kind().name() + " JOIN ";
    return (first ? "FROM " : join)
        + (from.isStep() ? name(from.relation()) : relation(from.relation()))
        + (from.alias().isEmpty() ? "" : " AS " + name(from.alias()))
        + (from.on() == null ? "" : " ON " + condition(from.on()));
  }

  /** An expression that can stand beside any operator. */
  public final String value(Sql sql) {
    if (sql instanceof Sql.Column column) {
      return (column.source().isEmpty() ? "" : name(column.source()) + ".") + name(column.name());
    } else if (sql instanceof Sql.Literal literal) {
      return literal(literal);
    } else if (sql instanceof Sql.Parameter parameter) {
      return parameter(parameter);
    } else if (sql instanceof Sql.Cast cast) {
      return cast(value(cast.value()), cast.type());
    } else if (sql instanceof Sql.Arithmetic arithmetic) {
      return "("
          + (sql.type().is(Kind.TEXT)
              ? concatenation(arithmetic.left(), arithmetic.right())
              : arithmetic(arithmetic))
          + ")";
    } else if (sql instanceof Sql.Case choice) {
      return choice(choice);
    } else if (sql instanceof Sql.Coalesce coalesce) {
      return "COALESCE(" + values(coalesce.values()) + ")";
    }
    return sql instanceof Sql.Call call ? call(call) : valueOfCondition(sql);
  }

  final String values(List<Sql> values) {
    return joined(values, this::value, ", ");
  }

  static <T> String joined(List<T> parts, Function<T, String> print, String separator) {
    return parts.stream().map(print).collect(Collectors.joining(separator));
  }

  final String cast(String value, SqlType type) {
    return "CAST(" + value + " AS " + type(type) + ")";
  }

  private String literal(Sql.Literal literal) {
    Object value = literal.value();
    if (value == null) {
      return cast("NULL", literal.type());
    }
    if (value instanceof String text) {
      return string(text);
    }
    if (value instanceof Boolean truth) {
      return truth(truth);
    }
    String text = Values.text(value);
    boolean plain =
        value instanceof Long number
            ? number == number.intValue()
            : literal.type().scale() > 0 && literal.type().size() <= PLAIN_DIGITS;
    if (!plain) {
      return cast("'" + text + "'", literal.type());
    }
    return text.startsWith("-") ? "(" + text + ")" : text;
  }

  String truth(boolean value) {
    return value ? "TRUE" : "FALSE";
  }

  String concatenation(Sql left, Sql right) {
    return value(left) + " || " + value(right);
  }

  /** Each operand is given its exact type, so that the database's rule for the result is ours. */
  private String arithmetic(Sql.Arithmetic arithmetic) {
    Sql right = arithmetic.right();
    return arithmetic.type().is(Kind.INTEGER)
        ? exactly(arithmetic.left(), arithmetic.type()) + sign(arithmetic.operator()) + value(right)
        : exactly(arithmetic.left(), leftOperand(arithmetic))
            + sign(arithmetic.operator())
            + exactly(right, right.type().asDecimal());
  }

  /** The type of the left operand of decimal arithmetic. */
  SqlType leftOperand(Sql.Arithmetic arithmetic) {
    return arithmetic.left().type().asDecimal();
  }

  private String exactly(Sql sql, SqlType type) {
    String value = value(sql);
    boolean stated =
        sql instanceof Sql.Column
            || sql instanceof Sql.Cast
            || (sql instanceof Sql.Literal && value.startsWith("CAST"));
    return stated && type(sql.type()).equals(type(type)) ? value : cast(value, type);
  }

  static String sign(Operator operator) {
    return requireNonNull(SIGNS.get(operator));
  }

  private String choice(Sql.Case choice) {
    return "CASE "
        + joined(
            choice.branches(),
            branch -> "WHEN " + condition(branch.condition()) + " THEN " + value(branch.value()),
            " ")
        + (choice.otherwise() == null ? "" : " ELSE " + value(choice.otherwise()))
        + " END";
  }

  private String call(Sql.Call call) {
    Kind kind = call.arguments().isEmpty() ? Kind.INTEGER : call.arguments().get(0).type().kind();
    String spelling = dialect.spelling(function(call), kind, library);
    if (spelling == null) {
      throw new NoSpelling(call.function());
    }
    return PLACEHOLDER
        .matcher(spelling.contains(OVER) ? spelling : spelling + OVER)
        .replaceAll(
            found -> java.util.regex.Matcher.quoteReplacement(filled(found.group(1), call)));
  }

  /** The name under which the dialect spells a call. */
  String function(Sql.Call call) {
    return call.function();
  }

  private String filled(String placeholder, Sql.Call call) {
    if (placeholder.equals("over")) {
      return call.over() == null ? "" : over(call.over());
    }
    return Character.isDigit(placeholder.charAt(0))
        ? value(call.arguments().get(Integer.parseInt(placeholder)))
        : placeholder(placeholder);
  }

  /** What a dialect's spellings mean by a word in braces. */
  String placeholder(String word) {
    throw new IllegalArgumentException(dialect + " has no {" + word + "}");
  }

  String over(Sql.Over over) {
    Set<Sql> seen = new HashSet<>();
    List<Sql.Order> order = over.order().stream().filter(key -> seen.add(key.key())).toList();
    return Stream.of(
            over.partitions().isEmpty()
                ? ""
                : "PARTITION BY " + joined(over.partitions(), this::equalityKey, ", "),
            order.isEmpty() ? "" : "ORDER BY " + joined(order, this::order, ", "),
            over.frame())
        .filter(clause -> !clause.isEmpty())
        .collect(Collectors.joining(" ", " OVER (", ")"));
  }

  /** What is equal just where the values are. */
  String equalityKey(Sql value) {
    return value(value);
  }

  /** What sorts as the values do. */
  String sortKey(Sql value) {
    return value(value);
  }

  String order(Sql.Order order) {
    return sortKey(order.key())
        + (order.descending() ? " DESC" : "")
        + (order.nulls() == Sql.Nulls.ANYWHERE ? "" : " NULLS " + order.nulls());
  }

  final String condition(Sql sql) {
    if (sql instanceof Sql.Comparison comparison) {
      return comparison(comparison);
    } else if (sql instanceof Sql.In in) {
      return equalityKey(in.value())
          + " IN ("
          + joined(in.options(), this::equalityKey, ", ")
          + ")";
    } else if (sql instanceof Sql.IsNull test) {
      return value(test.value()) + (test.negated() ? " IS NOT NULL" : " IS NULL");
    } else if (sql instanceof Sql.Not not) {
      return "NOT (" + condition(not.condition()) + ")";
    } else if (sql instanceof Sql.Junction junction) {
      return joined(
          junction.conditions(),
          part ->
              part instanceof Sql.Junction inner && inner.operator() != junction.operator()
                  ? "(" + condition(part) + ")"
                  : condition(part),
          sign(junction.operator()));
    }
    return sql instanceof Sql.Test test ? call(test.call()) : conditionOfValue(sql);
  }

  String comparison(Sql.Comparison comparison) {
    Operator operator = comparison.operator();
    Function<Sql, String> key =
        operator == Operator.EQUAL || operator == Operator.NOT_EQUAL
            ? this::equalityKey
            : this::sortKey;
    return key.apply(comparison.left()) + sign(operator) + key.apply(comparison.right());
  }

  String valueOfCondition(Sql condition) {
    return "(" + condition(condition) + ")";
  }

  String conditionOfValue(Sql value) {
    return value(value);
  }

  /** A text in pieces that a literal can hold, with each control character by its number. */
  static String spliced(String text, String quote, String character, String plus) {
    List<String> pieces = new ArrayList<>();
    java.util.regex.Pattern.compile("[\\x00-\\x1F]|[^\\x00-\\x1F]+")
        .matcher(text)
        .results()
        .map(java.util.regex.MatchResult::group)
        .forEach(
            piece ->
                pieces.add(
                    piece.charAt(0) < ' '
                        ? character + "(" + (int) piece.charAt(0) + ")"
                        : quote + piece.replace("'", "''") + "'"));
    return switch (pieces.size()) {
      case 0 -> quote + "'";
      case 1 -> pieces.get(0);
      default -> "(" + String.join(plus, pieces) + ")";
    };
  }

  /** A dialect has no function that gives the library's results. */
  public static final class NoSpelling extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoSpelling(String function) {
      super(function);
    }
  }
}
