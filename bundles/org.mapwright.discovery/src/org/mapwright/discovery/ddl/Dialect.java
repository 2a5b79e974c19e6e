package org.mapwright.discovery.ddl;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Whose SQL a script is. That decides how it quotes, and what a few type names mean. */
public enum Dialect {
  STANDARD("\\bAUTOINCREMENT\\b|^PRAGMA "),
  SQL_SERVER(
      "^[ \\t]*GO[ \\t]*;?\\r?$|\\[dbo\\]|\\bdbo\\.|\\bIDENTITY ?\\(\\d|\\bNONCLUSTERED\\b|\\bKEY CLUSTERED\\b|VARCHAR\\]? ?\\(MAX\\)|\\bDATETIME2\\b|\\bUNIQUEIDENTIFIER\\b|\\bTABLE \\["),
  POSTGRES(
      "\\bPostgreSQL\\b|\\bpg_inventory\\b|\\bOWNER TO\\b|\\b(?:BIG)?SERIAL\\b|\\bcharacter varying\\b|\\bplpgsql\\b|::[a-z]|\\bFROM stdin\\b|\\bpublic\\.|\\bJSONB\\b|\\bTIMESTAMPTZ\\b|\\bBYTEA\\b"),
  MYSQL(
      "^-- (?:MySQL|MariaDB|phpMyAdmin)|\\bENGINE ?=|\\bAUTO_INCREMENT\\b|/\\*!\\d{5}|^DELIMITER |\\b(?:TABLE|EXISTS|INTO) `|\\bUNSIGNED\\b"),
  ORACLE(
      "\\bN?VARCHAR2\\b|\\bNUMBER ?[(,]|\\bPCTFREE \\d+ PCTUSED\\b|\\bSYSDATE\\b|^PROMPT |^REM\\b|^/[ \\t]*\\r?$"),
  DB2(
      "\\bDB2LOOK\\b|\\bORGANIZE BY (?:ROW|COLUMN)\\b|\\bWITH DEFAULT\\b|\\bFOR BIT DATA\\b|^CONNECT (?:TO|RESET)\\b|\\bOCTETS\\b|\\bCCSID\\b|^--#SET TERMINATOR");

  private final String signs;

  Dialect(String signs) {
    this.signs = signs;
  }

  /**
   * The dialect with the most signs in the start of a script. Rows can hold anything, and do not
   * count.
   */
  static Dialect of(String start) {
    String code =
        start
            .lines()
            .filter(line -> line.length() < 400 && !line.contains("\t\\N") && !line.startsWith("("))
            .map(
                line ->
                    line.regionMatches(true, 0, "INSERT ", 0, 7)
                        ? line.split("[('\"]", 2)[0]
                        : line)
            .limit(3000)
            .collect(Collectors.joining("\n"));
    Dialect best = STANDARD;
    long most = 0;
    for (Dialect dialect : values()) {
      long count =
          Pattern.compile(dialect.signs, Pattern.CASE_INSENSITIVE | Pattern.MULTILINE)
              .matcher(code)
              .results()
              .count();
      if (count > most) {
        best = dialect;
        most = count;
      }
    }
    return best;
  }
}
