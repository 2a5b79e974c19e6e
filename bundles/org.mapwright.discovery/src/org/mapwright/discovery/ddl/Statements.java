package org.mapwright.discovery.ddl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.ddl.Token.Sort;

/**
 * Picks the statements that can shape a table out of a script. They start at a keyword and not
 * after a semicolon, because Transact-SQL needs none, and wraps them in IF and BEGIN.
 */
final class Statements {
  private static final int DEEPEST = 200;
  private static final int MOST_TOKENS = 2_000_000;
  private static final Set<String> FIRST_WORDS = Set.of("CREATE", "EXEC", "EXECUTE", "DO", "COPY");
  private static final Set<String> AFTER_COMMENT = Set.of("COMMENT", "LABEL");
  private static final Set<String> BEFORE_TABLE = Set.of("ALTER", "DROP", "RENAME");
  private static final Set<String> OTHER_FIRST_WORDS =
      Set.of(
          "PRINT",
          "BEGIN",
          "INSERT",
          "DECLARE",
          "GRANT",
          "USE",
          "SELECT",
          "UPDATE",
          "DELETE",
          "TRUNCATE",
          "MERGE",
          "WHILE",
          "RAISERROR");
  private static final Set<String> ROUTINES =
      Set.of("PROCEDURE", "PROC", "FUNCTION", "TRIGGER", "PACKAGE");

  /**
   * @param flaw why it is not whole; empty if it is
   */
  record Statement(List<Token> tokens, Map<Integer, String> lineComments, String flaw) {
    int line() {
      return tokens.get(0).line();
    }
  }

  private final Lexer lexer;
  private final Consumer<Token> passedOver;
  private Token current = Token.END;
  private Token following = Token.END;
  private Token previous = Token.END;

  /**
   * @param passedOver is told the tokens that belong to no statement
   */
  Statements(Lexer lexer, Consumer<Token> passedOver) {
    this.lexer = lexer;
    this.passedOver = passedOver;
    advance();
  }

  /** Looks no further than an end, behind which rows may follow. */
  private void advance() {
    previous = current;
    current = current.ends() ? lexer.next() : following;
    following = current.ends() ? Token.END : lexer.next();
  }

  private boolean startsStatement() {
    String word = current.keyword();
    if (previous.is("GRANT") || previous.is("REVOKE") || previous.is(",") || previous.is(".")) {
      return false;
    }
    return FIRST_WORDS.contains(word)
        || word.startsWith("SP_ADD")
        || (AFTER_COMMENT.contains(word) && following.is("ON"))
        || (BEFORE_TABLE.contains(word) && following.is("TABLE"))
        || startsAlteredRoutine();
  }

  private boolean startsAlteredRoutine() {
    return current.is("ALTER") && !previous.is("OR") && ROUTINES.contains(following.keyword());
  }

  /** The next statement, or null at the end of the script. */
  @Nullable Statement next() {
    while (!startsStatement()) {
      if (current.type() == Sort.END) {
        return null;
      }
      passedOver.accept(current);
      advance();
      if (current.ends()) {
        lexer.takeLineComments();
      }
    }
    Deque<List<Token>> open = new ArrayDeque<>();
    open.push(new ArrayList<>());
    int count = 0;
    do {
      if (open.size() > DEEPEST || ++count > MOST_TOKENS) {
        return finish(
            open,
            "it is past the limit of "
                + DEEPEST
                + " nested parentheses or "
                + MOST_TOKENS
                + " words");
      }
      add(open);
      advance();
    } while (!current.ends() && !startsAnother(open));
    return finish(open, open.size() > 1 ? "a parenthesis never closes" : "");
  }

  private boolean startsAnother(Deque<List<Token>> open) {
    if (open.size() > 1) {
      return current.is("CREATE") && following.is("TABLE");
    }
    // These are no reserved words in every dialect, so that a table can have one as its name.
    boolean mayBeName =
        current.is("DO") || current.is("COPY") || current.keyword().startsWith("SP_");
    return !mayBeName
        && (startsStatement()
            || (current.line() > previous.line()
                && !previous.is("ON")
                && startsOther(current.keyword())));
  }

  private boolean startsOther(String word) {
    return OTHER_FIRST_WORDS.contains(word)
        || (lexer.dialect() == Dialect.SQL_SERVER && word.matches("IF|ELSE|END|SET"));
  }

  private void add(Deque<List<Token>> open) {
    if (current.is("(")) {
      open.push(new ArrayList<>());
    } else if (current.is(")") && open.size() > 1) {
      close(open);
    } else {
      open.element().add(current);
    }
  }

  private void close(Deque<List<Token>> open) {
    List<Token> inner = open.pop();
    open.element().add(new Token(Sort.GROUP, "(", current.line(), inner));
  }

  private Statement finish(Deque<List<Token>> open, String flaw) {
    while (open.size() > 1) {
      close(open);
    }
    return new Statement(open.element(), lexer.takeLineComments(), flaw);
  }

  static boolean isRoutine(String keyword) {
    return ROUTINES.contains(keyword);
  }
}
