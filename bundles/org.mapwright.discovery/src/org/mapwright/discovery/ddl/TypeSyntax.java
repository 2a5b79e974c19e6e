package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.mapwright.discovery.ddl.Token.Sort;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Sizes;
import org.mapwright.runtime.value.DataType;

/** Reads a column's type, which may have several words, and sizes between them. */
final class TypeSyntax {
  private static final List<String> CONTINUATIONS =
      List.of(
          "VARYING",
          "PRECISION",
          "UNSIGNED",
          "SIGNED",
          "ZEROFILL",
          "LARGE OBJECT",
          "FOR BIT DATA",
          "WITH TIME ZONE",
          "WITH LOCAL TIME ZONE",
          "WITHOUT TIME ZONE",
          "YEAR",
          "MONTH",
          "DAY",
          "HOUR",
          "MINUTE",
          "SECOND",
          "TO",
          "ARRAY");
  private static final Set<String> AFTER_PREFIX =
      Set.of("CHAR", "CHARACTER", "VARCHAR", "VARGRAPHIC", "RAW", "VARBINARY");
  private static final Set<String> NO_TYPE =
      Set.of(
          "NOT",
          "NULL",
          "PRIMARY",
          "DEFAULT",
          "CONSTRAINT",
          "REFERENCES",
          "UNIQUE",
          "CHECK",
          "GENERATED",
          "AS",
          "WITH",
          "COLLATE");

  private final Drafts drafts;
  private final Dialect dialect;

  TypeSyntax(Drafts drafts, Dialect dialect) {
    this.drafts = drafts;
    this.dialect = dialect;
  }

  static boolean startsType(Tokens in) {
    return in.peek().isName() && !NO_TYPE.contains(in.peek().keyword());
  }

  /** A column of the type that comes next. */
  DiscoveredColumn read(String column, Tokens in) {
    List<String> path = in.path();
    StringJoiner words = new StringJoiner(" ").add(path.get(path.size() - 1));
    if (AFTER_PREFIX.contains(in.peek().keyword())
        && words.toString().matches("(?i)long|national")) {
      words.add(in.next().text());
    }
    List<Token> arguments = suffixes(in, words);
    String type = words.toString().toLowerCase(Locale.ROOT);
    if (type.equals("enum")) {
      return enumeration(column, arguments);
    }
    DiscoveredColumn builtIn = SqlTypes.column(column, type, sizes(arguments), dialect);
    DiscoveredColumn own = type.contains(" ") ? null : drafts.type(path);
    boolean meansOwn =
        path.size() > 1 || !builtIn.remark().isEmpty() || dialect != Dialect.POSTGRES;
    return own != null && meansOwn ? own.withName(column) : builtIn;
  }

  /** Adds the further words, and returns what stands in the first parentheses. */
  private static List<Token> suffixes(Tokens in, StringJoiner words) {
    List<Token> arguments = List.of();
    while (true) {
      Optional<String> more =
          CONTINUATIONS.stream().filter(next -> in.take(next.split(" "))).findFirst();
      if (more.isPresent()) {
        words.add(more.get());
      } else if (in.peek().isGroup()) {
        List<Token> inner = in.next().inner();
        arguments = arguments.isEmpty() ? inner : arguments;
      } else if (in.take("[")) {
        in.seek("]");
        words.add("array");
      } else {
        return arguments;
      }
    }
  }

  static DiscoveredColumn enumeration(String column, List<Token> values) {
    List<String> allowed =
        values.stream().filter(value -> value.type() != Sort.SIGN).map(Token::text).toList();
    int longest = allowed.stream().mapToInt(String::length).max().orElse(0);
    return DiscoveredColumn.of(column, Sizes.text(longest).optional()).withAllowed(allowed);
  }

  /** Oracle's star stands for all digits. Any other word, such as MAX, gives 0. */
  private static List<Long> sizes(List<Token> arguments) {
    List<Long> sizes = new ArrayList<>();
    for (Tokens item : new Tokens(arguments).items()) {
      long sign = item.take("-") ? -1 : 1;
      String digits = item.sees("*") ? String.valueOf(Sizes.MOST_DIGITS) : item.next().text();
      sizes.add(digits.matches("\\d{1,15}") ? sign * Long.parseLong(digits) : 0);
    }
    return sizes;
  }

  /** The type of a computed column is known only where it is a conversion. */
  DiscoveredColumn computed(String column, Tokens in) {
    Tokens expression = new Tokens(in.rest());
    while (expression.peek().isGroup() && expression.peek(1).type() != Sort.SIGN) {
      expression = expression.group();
    }
    boolean cast = expression.take("CAST");
    if ((cast || expression.take("CONVERT")) && expression.peek(1).type() != Sort.SIGN) {
      Tokens inner = expression.group();
      if (!cast || inner.seek("AS")) {
        return read(column, inner).remarking("computed");
      }
    }
    return DiscoveredColumn.of(column, DataType.TEXT.optional())
        .remarking("computed; its type is not declared");
  }
}
