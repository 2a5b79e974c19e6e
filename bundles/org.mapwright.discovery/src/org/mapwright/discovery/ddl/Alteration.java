package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.mapwright.discovery.inventory.DiscoveredColumn;

/** Applies the actions of one ALTER TABLE. */
final class Alteration {
  private static final Set<String> NO_COLUMN =
      Set.of(
          "PARTITION",
          "SUBPARTITION",
          "SYSTEM",
          "PERIOD",
          "VERSIONING",
          "RESTRICT",
          "ORGANIZE",
          "DISTRIBUTE",
          "MATERIALIZED",
          "OVERFLOW",
          "LOB");

  private final Draft table;
  private final Drafts drafts;
  private final Dialect dialect;
  private final TableBody body;

  Alteration(Draft table, Drafts drafts, Dialect dialect) {
    this.table = table;
    this.drafts = drafts;
    this.dialect = dialect;
    this.body = new TableBody(table, drafts, dialect);
  }

  void apply(Tokens in) {
    if (in.take("WITH")) {
      in.next();
    }
    // Transact-SQL says ADD once for a list.
    String verb = "";
    for (Tokens action : actions(in)) {
      boolean continues = dialect == Dialect.SQL_SERVER && !verb.isEmpty() && !action.sees("ADD");
      verb = continues ? verb : action.next().keyword();
      switch (verb) {
        case "ADD" -> add(action);
        case "DROP" -> drop(action);
        case "ALTER", "MODIFY" -> each(action, this::modify);
        case "CHANGE" -> change(action);
        case "RENAME" -> rename(action);
        case "COMMENT" ->
            table.comment = action.take("=") || action.more() ? action.next().text() : "";
        default -> {}
      }
    }
  }

  /** Db2 and Oracle put no comma between two actions. */
  private static List<Tokens> actions(Tokens in) {
    List<Token> separated = new ArrayList<>();
    for (Token token : in.rest()) {
      if (token.is("ADD") && !isAlteredColumn(separated)) {
        separated.add(new Token(Token.Sort.SIGN, ",", token.line()));
      }
      separated.add(token);
    }
    return new Tokens(separated).items();
  }

  private static boolean isAlteredColumn(List<Token> before) {
    return before.size() >= 2
        && (before.get(before.size() - 2).is("COLUMN")
            || before.get(before.size() - 2).is("ALTER"));
  }

  private void add(Tokens in) {
    if (!NO_COLUMN.contains(in.peek().keyword()) || isColumn(in)) {
      each(in, body::item);
    }
  }

  private boolean isColumn(Tokens in) {
    return SqlTypes.column("", in.peek(1).text().toLowerCase(Locale.ROOT), List.of(), dialect)
        .remark()
        .isEmpty();
  }

  private static void each(Tokens in, Consumer<Tokens> action) {
    in.take("COLUMN");
    in.skipIfExists();
    (in.peek().isGroup() ? in.group().items() : List.of(in)).forEach(action);
  }

  private void drop(Tokens in) {
    if (in.take("PRIMARY", "KEY")) {
      table.key = List.of();
    } else if (in.takeAny("CONSTRAINT", "INDEX", "KEY") || in.take("FOREIGN", "KEY")) {
      in.skipIfExists();
      table.undo.getOrDefault(in.name().toLowerCase(Locale.ROOT), () -> {}).run();
    } else {
      each(in, item -> table.drop(item.next().text()));
    }
  }

  private void modify(Tokens in) {
    String name = in.next().text();
    if (table.indexOf(name) < 0) {
      return;
    }
    if (in.take("SET", "NOT", "NULL") || in.sees("DROP", "NOT", "NULL")) {
      table.change(name, column -> column.optional(in.sees("DROP")));
    } else if (in.take("TYPE") || in.take("SET", "DATA", "TYPE")) {
      retype(name, in, true);
    } else if (!in.takeAny("SET", "DROP", "ADD", "RESTART", "RESET")) {
      if (TypeSyntax.startsType(in)) {
        retype(name, in, dialect == Dialect.ORACLE);
      }
      body.constraints(in, List.of(name));
    }
  }

  private void retype(String name, Tokens in, boolean staysRequired) {
    DiscoveredColumn typed = body.typed(name, in);
    table.change(
        name,
        old ->
            typed
                .withName(old.name())
                .withComment(old.comment())
                .optional(!staysRequired || old.type().isOptional()));
  }

  private void change(Tokens in) {
    in.take("COLUMN");
    table.rename(in.name(), in.peek().text());
    modify(in);
  }

  private void rename(Tokens in) {
    if (in.takeAny("TO", "AS") || !in.has("TO")) {
      List<String> path = in.path();
      drafts.rename(table, path.get(path.size() - 1));
    } else if (!in.takeAny("CONSTRAINT", "INDEX", "KEY", "PARTITION")) {
      in.take("COLUMN");
      String old = in.name();
      in.take("TO");
      table.rename(old, in.name());
    }
  }
}
