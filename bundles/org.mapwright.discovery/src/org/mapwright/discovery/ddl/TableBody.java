package org.mapwright.discovery.ddl;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.mapwright.discovery.ddl.Token.Sort;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.runtime.value.DataType;

/** Reads the columns and constraints of one table, as CREATE TABLE and ALTER TABLE spell them. */
final class TableBody {
  private static final Set<String> INDEXES = Set.of("KEY", "INDEX", "FULLTEXT", "SPATIAL");

  private final Draft table;
  private final Drafts drafts;
  private final TypeSyntax types;
  private final Dialect dialect;

  TableBody(Draft table, Drafts drafts, Dialect dialect) {
    this.table = table;
    this.drafts = drafts;
    this.dialect = dialect;
    this.types = new TypeSyntax(drafts, dialect);
  }

  /** A comment at the end of a line describes the column that has the line to itself. */
  void items(Tokens body, Map<Integer, String> lineComments) {
    List<Tokens> items = body.items();
    Map<Integer, Long> perLine =
        items.stream()
            .collect(Collectors.groupingBy(item -> item.peek().line(), Collectors.counting()));
    for (Tokens item : items) {
      Token first = item.peek();
      item(item);
      String comment = lineComments.get(first.line());
      if (comment != null && perLine.getOrDefault(first.line(), 0L) == 1) {
        table.change(
            first.text(),
            column -> column.comment().isEmpty() ? column.withComment(comment) : column);
      }
    }
  }

  void item(Tokens in) {
    if (in.take("LIKE")) {
      copy(in.path());
    } else if (isConstraint(in)) {
      constraints(in, List.of());
    } else if (!isIndex(in)) {
      String name = in.name();
      if (TypeSyntax.startsType(in) || table.indexOf(name) < 0) {
        table.put(typed(name, in));
      }
      constraints(in, List.of(name));
    }
  }

  /** Takes over the columns of another table. */
  Draft copy(List<String> path) {
    Draft other = drafts.find(path, table.schema());
    if (other == null) {
      throw new Unreadable(
          "it takes its columns from "
              + String.join(".", path)
              + ", which is not declared before it");
    }
    List.copyOf(other.columns).forEach(table::put);
    return other;
  }

  private static boolean isConstraint(Tokens in) {
    return in.sees("CONSTRAINT")
        || in.sees("PRIMARY", "KEY")
        || in.sees("FOREIGN", "KEY")
        || in.sees("UNIQUE")
        || in.sees("DEFAULT")
        || (in.sees("CHECK")
            && (in.peek(1).isGroup() || in.peek(1).is("NOT") || in.peek(1).is("CONSTRAINT")));
  }

  /** Where these words are not reserved, a column can have one as its name. */
  private boolean isIndex(Tokens in) {
    if (INDEXES.contains(in.peek().keyword())) {
      boolean reserved =
          dialect == Dialect.MYSQL || (dialect == Dialect.SQL_SERVER && in.sees("INDEX"));
      return reserved || in.peek(1).isGroup() || in.peek(1).is("KEY") || namesColumn(in.peek(2));
    }
    return isOtherClause(in);
  }

  private static boolean isOtherClause(Tokens in) {
    return in.sees("PERIOD", "FOR")
        || in.sees("SUPPLEMENTAL", "LOG")
        || in.sees("SCOPE", "FOR")
        || (in.sees("PERIOD") && in.peek(1).keyword().endsWith("_TIME"))
        || (in.sees("EXCLUDE") && (in.peek(1).is("USING") || in.peek(1).isGroup()));
  }

  private boolean namesColumn(Token group) {
    return !group.inner().isEmpty() && table.indexOf(group.inner().get(0).text()) >= 0;
  }

  DiscoveredColumn typed(String name, Tokens in) {
    if (in.take("AS") || in.take("GENERATED", "ALWAYS", "AS")) {
      return types.computed(name, in);
    }
    if (!TypeSyntax.startsType(in)) {
      if (dialect != Dialect.STANDARD || (in.more() && !in.peek().isName())) {
        throw new Unreadable("the column " + name + " has no type");
      }
      return DiscoveredColumn.of(name, DataType.TEXT.optional())
          .remarking("its type is not declared");
    }
    boolean serial = in.peek().keyword().matches("(SMALL|BIG)?SERIAL[248]?");
    DiscoveredColumn column = types.read(name, in);
    return serial ? column.optional(false) : column;
  }

  /**
   * @param column the one whose definition this is; none for a constraint of the table
   */
  void constraints(Tokens in, List<String> column) {
    String name = "";
    while (in.more()) {
      if (in.take("CONSTRAINT")) {
        name = isConstraint(in) ? "" : in.next().text().toLowerCase(Locale.ROOT);
      } else if (in.take("CHECK")) {
        CheckSyntax.apply(table, in.take("CONSTRAINT") ? new Tokens(List.of()) : in.group());
      } else if (!keyConstraint(in, column, name)
          && (column.isEmpty() || !option(in, column.get(0)))) {
        in.next();
      }
    }
  }

  private boolean keyConstraint(Tokens in, List<String> column, String name) {
    if (in.take("PRIMARY", "KEY")) {
      table.key = columns(in, column);
      table.undo.put(name, () -> table.key = List.of());
    } else if (in.take("UNIQUE")) {
      List<String> unique = columns(in, column);
      table.uniques.add(unique);
      table.undo.put(name, () -> table.uniques.remove(unique));
    } else if (in.take("FOREIGN", "KEY") || in.sees("REFERENCES")) {
      Draft.Link link = link(in, in.sees("REFERENCES") ? column : in.columns());
      table.links.add(link);
      table.undo.put(name, () -> table.links.remove(link));
    } else {
      return false;
    }
    return true;
  }

  /** Transact-SQL lets a constraint of the table follow the last column with no comma. */
  private static List<String> columns(Tokens in, List<String> column) {
    in.takeAny("CLUSTERED", "NONCLUSTERED");
    return column.isEmpty() || in.peek().isGroup() ? in.columns() : column;
  }

  private static Draft.Link link(Tokens in, List<String> columns) {
    if (!in.seek("REFERENCES")) {
      throw new Unreadable("a foreign key refers to nothing");
    }
    List<String> target = in.path();
    List<String> referenced = in.peek().isGroup() ? in.columns() : List.of();
    return new Draft.Link(columns, target, referenced, in.has("ON", "DELETE", "CASCADE"));
  }

  private boolean option(Tokens in, String column) {
    if (in.take("NOT", "NULL") || in.takeAny("IDENTITY", "AUTO_INCREMENT")) {
      table.change(column, found -> found.optional(false));
    } else if (in.take("NULL")) {
      table.change(column, found -> found.optional(true));
    } else if (in.sees("COMMENT")
        && (in.peek(1).type() == Sort.STRING || in.peek(1).type() == Sort.QUOTED)) {
      in.next();
      String comment = in.next().text();
      table.change(column, found -> found.withComment(comment));
    } else if (in.sees("AS") && in.peek(1).isGroup()) {
      in.next();
      table.change(column, found -> found.remarking("computed"));
    } else {
      return in.take("DEFAULT", "NULL")
          || in.take("SET", "NULL")
          || in.take("ON", "NULL")
          || in.take("IS", "NOT", "NULL");
    }
    return true;
  }
}
