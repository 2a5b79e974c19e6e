package org.mapwright.discovery.ddl;

import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.mapwright.discovery.ddl.Statements.Statement;
import org.mapwright.discovery.ddl.Token.Sort;
import org.mapwright.discovery.inventory.Notice;

/** Goes through one script, and hands each statement to what understands it. */
final class Script {
  private static final Set<String> OBJECTS =
      Set.of(
          "TABLE",
          "VIEW",
          "INDEX",
          "TYPE",
          "DOMAIN",
          "SCHEMA",
          "DATABASE",
          "SEQUENCE",
          "PACKAGE",
          "EVENT",
          "RULE",
          "PUBLICATION",
          "SYNONYM",
          "POLICY",
          "EXTENSION",
          "TABLESPACE",
          "USER",
          "ROLE",
          "ANY",
          "AUXILIARY",
          "AUX",
          "ON",
          "FOR",
          "TO");
  private static final Pattern DDL =
      Pattern.compile("(?i)\\b(?:CREATE|ALTER)\\s+(?:TABLE|TYPE|DOMAIN)\\s");
  private static final Pattern SWALLOWED = Pattern.compile("(?im)^CREATE TABLE +([^\\s(]+)");
  private static final int DEEPEST_TEXT = 4;

  private final Path file;
  private final Dialect dialect;
  private final Drafts drafts;
  private final List<Runnable> postponed;
  private final int depth;
  private String routine = "";

  /**
   * Whether the script ends its batches. If not, a routine that is not its first statement has no
   * known end.
   */
  private boolean hasBatches;

  private int statementsRead;

  /**
   * @param postponed gets what must wait for the last script, such as a key of a table that none
   *     has yet
   */
  Script(Path file, Dialect dialect, Drafts drafts, List<Runnable> postponed, int depth) {
    this.file = file;
    this.dialect = dialect;
    this.drafts = drafts;
    this.postponed = postponed;
    this.depth = depth;
  }

  void read(Reader text, int firstLine) {
    Lexer lexer = new Lexer(new Characters(text, firstLine), dialect);
    try {
      Statements statements = new Statements(lexer, this::passOver);
      for (Statement next = statements.next(); next != null; next = statements.next()) {
        apply(next, lexer);
        statementsRead++;
      }
    } catch (Unreadable e) {
      drafts.notice(Notice.gap(file + ": " + e.getMessage() + ", so no table after it is read"));
    }
  }

  /** A quote that was taken wrongly would hide the tables up to the next one. */
  private void passOver(Token token) {
    if (token.type() == Sort.BATCH) {
      routine = "";
      hasBatches = true;
    } else if (routine.isEmpty() && token.text().contains(";\n")) {
      SWALLOWED
          .matcher(token.text())
          .results()
          .forEach(
              table ->
                  drafts.notice(
                      Notice.gap(
                          place(token.line())
                              + ": table "
                              + table.group(1)
                              + ": it stands inside the quotes that open here")));
    }
  }

  private String place(int line) {
    return file + ":" + line;
  }

  private void apply(Statement statement, Lexer lexer) {
    Tokens in = new Tokens(statement.tokens());
    String verb = in.peek().keyword().startsWith("SP_") ? "EXEC" : in.next().keyword();
    if (verb.equals("CREATE") || (verb.equals("ALTER") && !in.sees("TABLE"))) {
      attempt(statement, "a statement", false, () -> create(in, statement, lexer));
    } else if (verb.equals("COPY") && in.has("FROM", "STDIN")) {
      lexer.skipRows();
    } else if (routine.isEmpty() || (dialect == Dialect.ORACLE && !verb.startsWith("EXEC"))) {
      attempt(statement, "a statement", false, () -> other(verb, in, statement));
    }
  }

  private void attempt(Statement statement, String subject, boolean isGap, Runnable work) {
    try {
      work.run();
    } catch (Unreadable e) {
      drafts.notice(
          new Notice(
              place(statement.line())
                  + ": "
                  + subject
                  + (isGap ? ": " : " is passed over: ")
                  + e.getMessage(),
              isGap));
    }
  }

  private void other(String verb, Tokens in, Statement statement) {
    switch (verb) {
      case "ALTER", "RENAME" -> alter(verb, in, statement);
      case "DROP" -> drop(in, statement);
      case "COMMENT", "LABEL" -> {
        in.next();
        later(statement, () -> new Descriptions(drafts).commentOn(in));
      }
      case "EXEC", "EXECUTE", "DO" -> execute(in, statement);
      default -> {}
    }
  }

  private void later(Statement statement, Runnable work) {
    postponed.add(() -> attempt(statement, "a statement", false, work));
  }

  private void create(Tokens in, Statement statement, Lexer lexer) {
    Set<String> modifiers = new HashSet<>();
    while (in.more()
        && !OBJECTS.contains(in.peek().keyword())
        && !Statements.isRoutine(in.peek().keyword())) {
      modifiers.add(in.next().keyword());
    }
    String object = in.next().keyword();
    if (Statements.isRoutine(object) || object.equals("EVENT")) {
      routine = routinesEndWithTheirBatch(lexer) ? object.toLowerCase(Locale.ROOT) : "";
    } else if (object.equals("TABLE")) {
      table(in, statement, modifiers);
    } else if (routine.isEmpty() || dialect == Dialect.ORACLE) {
      in.skipIfExists();
      besideTables(object, in, statement, modifiers.contains("UNIQUE"));
    }
  }

  /** Other dialects have a routine's own statements in quotes. */
  private boolean routinesEndWithTheirBatch(Lexer lexer) {
    return (dialect == Dialect.SQL_SERVER && (hasBatches || statementsRead == 0))
        || dialect == Dialect.ORACLE
        || lexer.hasOwnDelimiter();
  }

  private void besideTables(String object, Tokens in, Statement statement, boolean unique) {
    if (object.equals("TYPE") || object.equals("DOMAIN")) {
      new Creation(drafts, dialect, place(statement.line())).type(in);
    } else if (object.equals("INDEX") && unique && in.seek("ON")) {
      in.take("ONLY");
      onTable(in.path(), statement, table -> Creation.uniqueIndex(table, in));
    } else if (object.equals("VIEW")) {
      // Dumps of MySQL create a table in a view's place, until all that the view needs is there.
      Optional.ofNullable(drafts.exactly(in.path()))
          .filter(table -> dialect == Dialect.MYSQL)
          .ifPresent(drafts::remove);
    }
  }

  private void table(Tokens in, Statement statement, Set<String> modifiers) {
    in.skipIfExists();
    if (in.sees("TO") || in.sees(",")) {
      return;
    }
    if (!in.peek().isName() && in.peek().type() != Sort.STRING) {
      drafts.notice(Notice.gap(place(statement.line()) + ": a table has no name"));
      return;
    }
    List<String> path = in.path();
    String subject = "table " + String.join(".", path);
    boolean temporary =
        subject.contains("#") && path.get(path.size() - 1).startsWith("#")
            || (!modifiers.contains("GLOBAL")
                && (modifiers.contains("TEMPORARY") || modifiers.contains("TEMP")));
    if (!temporary) {
      permanentTable(path, subject, in, statement);
    }
  }

  private void permanentTable(List<String> path, String subject, Tokens in, Statement statement) {
    // Oracle allows no DDL in a routine, so this one has ended without its slash.
    routine = dialect == Dialect.ORACLE ? "" : routine;
    if (routine.isEmpty()) {
      attempt(
          statement,
          subject,
          true,
          () -> new Creation(drafts, dialect, place(statement.line())).table(path, in, statement));
    } else {
      drafts.notice(
          Notice.note(
              place(statement.line())
                  + ": "
                  + subject
                  + " is left out, as only a "
                  + routine
                  + " creates it"));
    }
  }

  private void alter(String verb, Tokens in, Statement statement) {
    in.take("TABLE");
    in.skipIfExists();
    in.take("ONLY");
    List<String> path = in.path();
    List<Token> actions = new ArrayList<>(in.rest());
    if (verb.equals("RENAME")) {
      actions.add(0, statement.tokens().get(0));
    }
    onTable(
        path,
        statement,
        table -> new Alteration(table, drafts, dialect).apply(new Tokens(actions)));
  }

  /**
   * Keys can stand in a script of their own, which may be read first. Nothing is dropped
   * afterwards.
   */
  private void onTable(List<String> path, Statement statement, Consumer<Draft> change) {
    String subject = "a change to table " + String.join(".", path);
    Draft table = drafts.find(path, "");
    if (table != null) {
      attempt(statement, subject, true, () -> change.accept(table));
    } else if (!new Tokens(statement.tokens()).has("DROP")) {
      postponed.add(
          () ->
              attempt(
                  statement,
                  subject,
                  true,
                  () -> Optional.ofNullable(drafts.find(path, "")).ifPresent(change)));
    }
  }

  private void drop(Tokens in, Statement statement) {
    in.take("TABLE");
    in.skipIfExists();
    Draft table = in.peek().isName() ? drafts.exactly(in.path()) : null;
    if (table != null && table.place.startsWith(file + ":")) {
      postponed.add(
          () -> {
            if (drafts.exactly(table.path) == table) {
              drafts.notice(
                  Notice.note(
                      place(statement.line())
                          + ": table "
                          + table.name()
                          + " is imported, though the script drops it again"));
            }
          });
    }
  }

  private void execute(Tokens in, Statement statement) {
    List<Token> texts =
        in.rest().stream()
            .flatMap(Token::leaves)
            .filter(token -> token.type() == Sort.STRING)
            .toList();
    List<String> path = in.peek().isName() ? in.path() : List.of("");
    switch (path.get(path.size() - 1).toLowerCase(Locale.ROOT)) {
      case "sp_addextendedproperty" ->
          later(statement, () -> new Descriptions(drafts).extendedProperty(in));
      case "sp_addtype" -> new Creation(drafts, dialect, place(statement.line())).addedType(in);
      default -> {
        if (!texts.isEmpty() && depth < DEEPEST_TEXT && DDL.matcher(texts.get(0).text()).find()) {
          new Script(file, dialect, drafts, postponed, depth + 1)
              .read(new StringReader(texts.get(0).text()), texts.get(0).line());
        }
      }
    }
  }
}
