package org.mapwright.discovery.ddl;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.util.List;
import java.util.stream.Collectors;
import org.mapwright.discovery.ddl.Statements.Statement;
import org.mapwright.discovery.inventory.Notice;

/** Applies a CREATE statement. */
final class Creation {
  private final Drafts drafts;
  private final Dialect dialect;
  private final String place;

  Creation(Drafts drafts, Dialect dialect, String place) {
    this.drafts = drafts;
    this.dialect = dialect;
    this.place = place;
  }

  void table(List<String> path, Tokens in, Statement statement) {
    if (!statement.flaw().isEmpty()) {
      throw new Unreadable(statement.flaw());
    }
    Draft table = new Draft(path, place);
    TableBody body = new TableBody(table, drafts, dialect);
    if (in.take("PARTITION", "OF") || in.take("LIKE")) {
      table.key = body.copy(in.path()).key;
    } else {
      columns(in, body, statement);
    }
    if (in.seek("COMMENT")) {
      in.take("=");
      table.comment = in.next().text();
    }
    Draft earlier = drafts.exactly(path);
    // In quotes, names that differ only by their letter case are two tables.
    if (earlier != null
        && (earlier.name().equals(table.name()) || earlier.columns.equals(table.columns))) {
      drafts.remove(earlier);
      if (!earlier.columns.equals(table.columns)) {
        drafts.notice(
            Notice.note(place + ": table " + table.name() + " replaces that of " + earlier.place));
      }
    }
    drafts.add(table);
  }

  private static void columns(Tokens in, TableBody body, Statement statement) {
    if (in.sees("AS")
        || in.sees("WITH")
        || in.sees("SELECT")
        || (in.peek().isGroup()
            && in.peek(1).is("AS")
            && !in.peek(2).is("NODE")
            && !in.peek(2).is("EDGE"))) {
      throw new Unreadable("only the database knows its columns, as they come from a query");
    }
    if (in.sees("OF") || in.rest().stream().noneMatch(Token::isGroup)) {
      throw new Unreadable("it has no list of columns");
    }
    Tokens items = in.group();
    if (in.take("INHERITS")) {
      in.group().items().forEach(parent -> body.copy(parent.path()));
    }
    body.items(items, statement.lineComments());
  }

  /** What follows TYPE or DOMAIN. Composite and table types have no column of their own. */
  void type(Tokens in) {
    List<String> path = in.path();
    in.takeAny("AS", "FROM");
    if (in.take("ENUM")) {
      drafts.putType(path, TypeSyntax.enumeration("", in.group().rest()));
    } else if (TypeSyntax.startsType(in)
        && !in.takeAny("TABLE", "OBJECT", "IS", "VARRAY", "RANGE", "UNDER", "FORCE")) {
      alias(path, in);
    }
  }

  /**
   * The arguments of sp_addtype: a name, a type and whether it may be null, each perhaps in quotes.
   */
  void addedType(Tokens in) {
    List<Tokens> items = in.items();
    if (items.size() > 1) {
      String type =
          items.stream().skip(1).map(item -> item.next().text()).collect(Collectors.joining(" "));
      Lexer lexer = new Lexer(new Characters(new StringReader("CREATE " + type), 1), dialect);
      List<Token> tokens = requireNonNull(new Statements(lexer, token -> {}).next()).tokens();
      alias(items.get(0).path(), new Tokens(tokens.subList(1, tokens.size())));
    }
  }

  private void alias(List<String> path, Tokens in) {
    Draft holder = new Draft(path, place);
    TableBody body = new TableBody(holder, drafts, dialect);
    holder.put(body.typed("VALUE", in));
    body.constraints(in, List.of("VALUE"));
    drafts.putType(path, holder.columns.get(0));
  }

  /**
   * What follows the table's name in CREATE UNIQUE INDEX. A filtered index binds only some rows.
   */
  static void uniqueIndex(Draft table, Tokens in) {
    List<String> columns = in.columns();
    if (!in.has("WHERE")) {
      table.uniques.add(columns);
    }
  }
}
