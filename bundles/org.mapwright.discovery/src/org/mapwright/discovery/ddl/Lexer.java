package org.mapwright.discovery.ddl;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mapwright.discovery.ddl.Token.Sort;

/** Cuts a script into tokens, and leaves out comments and the commands of the tool that runs it. */
final class Lexer {
  private static final Pattern BATCH =
      Pattern.compile("(?i)(?:GO(?:\\s+\\d+)?\\s*;?|/|@)\\s*(?:(?:--|/\\*).*)?");
  private static final Pattern DELIMITER =
      Pattern.compile("(?i)(?:DELIMITER|--#SET TERMINATOR)\\s+([^\\w\\s'\"]\\S*).*");

  /** Of psql, sqlcmd and SQL*Plus. An apostrophe in one starts no text. */
  private static final Pattern COMMAND =
      Pattern.compile("(?i)\\\\[a-z.].*|:(?:setvar|r|on|connect)\\b.*|@@?[\\w./\\\\]+\\.sql.*");

  private static final Pattern REMARK = Pattern.compile("(?i)(?:REM|REMARK|PROMPT|PRO)(?:\\s.*)?");
  private static final Pattern DOLLARS = Pattern.compile("\\$(?:[A-Za-z_]\\w*)?\\$");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\(\\w+\\)|\\$\\{[\\w.:]+}|\\{\\w+}");

  private final Characters in;
  private final Dialect dialect;
  private final Map<Integer, String> lineComments = new HashMap<>();
  private String delimiter = ";";
  private int depth;

  Lexer(Characters in, Dialect dialect) {
    this.in = in;
    this.dialect = dialect;
  }

  /** The comments that follow code, by their line, since they were last taken. */
  Map<Integer, String> takeLineComments() {
    Map<Integer, String> taken = Map.copyOf(lineComments);
    lineComments.clear();
    return taken;
  }

  Dialect dialect() {
    return dialect;
  }

  boolean hasOwnDelimiter() {
    return !delimiter.equals(";");
  }

  /** Passes over the rows that follow {@code COPY ... FROM stdin;}. */
  void skipRows() {
    while (in.peek(0) != Characters.END && !in.restOfLine().equals("\\.")) {
      in.next();
    }
  }

  Token next() {
    while (true) {
      int c = in.peek(0);
      if (c == Characters.END) {
        return Token.END;
      } else if (c <= ' ' || c == '\uFEFF' || c == '\u00A0') {
        in.next();
      } else if (in.atLineStart() && takesBatchEnd(c)) {
        depth = 0;
        return new Token(Sort.BATCH, "", in.line());
      } else if (!(in.atLineStart() && takesCommand(c)) && !takesComment()) {
        return token(c, in.line());
      }
    }
  }

  private boolean takesBatchEnd(int c) {
    return "Gg/@".indexOf(c) >= 0 && takesLine(BATCH);
  }

  private boolean takesCommand(int c) {
    if ("Dd-".indexOf(c) >= 0) {
      Matcher declared = DELIMITER.matcher(in.lineAhead(40));
      if (declared.matches()) {
        delimiter = declared.group(1);
        return takesLine(DELIMITER);
      }
    }
    // Inside parentheses, these are the names of columns.
    return "\\:@".indexOf(c) >= 0
        ? takesLine(COMMAND)
        : "RrPp".indexOf(c) >= 0 && depth == 0 && takesLine(REMARK);
  }

  private boolean takesLine(Pattern line) {
    boolean found = line.matcher(in.lineAhead(120)).matches();
    if (found) {
      in.restOfLine();
    }
    return found;
  }

  private boolean takesComment() {
    boolean followsCode = !in.atLineStart();
    int line = in.line();
    String comment;
    if (in.take("--") || (startsHashComment() && in.take("#"))) {
      comment = in.restOfLine();
    } else if (in.take("/*")) {
      comment = blockComment(line);
    } else {
      return false;
    }
    if (followsCode && depth > 0 && line == in.line() && !comment.startsWith("!")) {
      lineComments.put(line, comment.strip());
    }
    return true;
  }

  /** Elsewhere than in MySQL, the sign can start a name. */
  private boolean startsHashComment() {
    return dialect == Dialect.MYSQL
        || (in.atLineStart() && in.peek(0) == '#' && !in.lineAhead(3).matches("##?\\w.*"));
  }

  private String blockComment(int line) {
    boolean nests = dialect == Dialect.SQL_SERVER || dialect == Dialect.POSTGRES;
    StringBuilder text = new StringBuilder();
    for (int open = 1; open > 0; ) {
      if (in.take("*/")) {
        open--;
      } else if (nests && in.take("/*")) {
        open++;
      } else {
        Characters.keep(text, within("comment", line));
      }
    }
    return text.toString();
  }

  private int within(String what, int line) {
    int c = in.next();
    if (c == Characters.END) {
      throw new Unreadable("the " + what + " that opens on line " + line + " never closes");
    }
    return c;
  }

  private Token token(int c, int line) {
    if (hasOwnDelimiter() && in.take(delimiter)) {
      depth = 0;
      return new Token(Sort.BATCH, "", line);
    }
    return switch (c) {
      case '\'' -> string(line, dialect == Dialect.MYSQL);
      case '"', '`' ->
          new Token(
              Sort.QUOTED, quoted(in.next(), line, c == '"' && dialect == Dialect.MYSQL), line);
      case '[' -> bracket(line);
      case '$', '{' -> dollar(line);
      default -> startsWord(c) ? word(line) : sign(line);
    };
  }

  private Token sign(int line) {
    int c = in.next();
    if (c == ';') {
      depth = 0;
      return new Token(Sort.STOP, ";", line);
    }
    depth = Math.max(0, depth + (c == '(' ? 1 : c == ')' ? -1 : 0));
    return new Token(Sort.SIGN, String.valueOf((char) c), line);
  }

  private Token bracket(int line) {
    boolean array = in.peek(1) == ']' || in.lineAhead(6).matches("\\[\\d+].*");
    if (dialect == Dialect.SQL_SERVER || (dialect == Dialect.STANDARD && !array)) {
      in.next();
      return new Token(Sort.QUOTED, quoted(']', line, false), line);
    }
    return sign(line);
  }

  private Token dollar(int line) {
    String ahead = in.lineAhead(70);
    Matcher variable = VARIABLE.matcher(ahead);
    if (variable.lookingAt()) {
      in.take(variable.group());
      return new Token(Sort.QUOTED, variable.group() + in.takeWhile(this::continuesWord), line);
    }
    Matcher tag = DOLLARS.matcher(ahead);
    if ((dialect != Dialect.POSTGRES && dialect != Dialect.STANDARD) || !tag.lookingAt()) {
      return sign(line);
    }
    in.take(tag.group());
    return upTo(tag.group(), line);
  }

  private Token upTo(String close, int line) {
    StringBuilder text = new StringBuilder();
    while (!in.take(close)) {
      Characters.keep(text, within("text", line));
    }
    return new Token(Sort.STRING, text.toString(), line);
  }

  private static boolean startsWord(int c) {
    return Character.isLetterOrDigit(c) || "_@#&".indexOf(c) >= 0 || c > '\u00A0';
  }

  private boolean continuesWord(int c) {
    return (startsWord(c) || c == '$') && !(hasOwnDelimiter() && in.sees(delimiter));
  }

  private Token word(int line) {
    String word = in.takeWhile(this::continuesWord);
    if (in.peek(0) == '\'' && word.matches("(?i)[NEQ]|NQ|_utf8\\w*|_latin1")) {
      return prefixed(word.toUpperCase(Locale.ROOT), line);
    }
    if (!word.chars().allMatch(Characters::isDigit)) {
      return new Token(Sort.WORD, word, line);
    }
    boolean fraction = in.peek(0) == '.' && Characters.isDigit(in.peek(1)) && in.take(".");
    return new Token(
        Sort.NUMBER, fraction ? word + "." + in.takeWhile(Characters::isDigit) : word, line);
  }

  private Token prefixed(String prefix, int line) {
    if (!prefix.endsWith("Q")) {
      return string(line, dialect == Dialect.MYSQL || prefix.equals("E"));
    }
    in.next();
    int open = in.next();
    int pair = "[({<".indexOf(open);
    return upTo((pair < 0 ? (char) open : "])}>".charAt(pair)) + "'", line);
  }

  private Token string(int line, boolean escapes) {
    return new Token(Sort.STRING, quoted(in.next(), line, escapes), line);
  }

  private String quoted(int close, int line, boolean escapes) {
    StringBuilder text = new StringBuilder();
    while (true) {
      int c = within("quote", line);
      if (c == '\\' && escapes) {
        c = within("quote", line);
        c = "nrt".indexOf(c) < 0 ? c : "\n\r\t".charAt("nrt".indexOf(c));
      } else if (c == close && in.peek(0) != close) {
        return text.toString();
      } else if (c == close) {
        in.next();
      }
      Characters.keep(text, c);
    }
  }
}
