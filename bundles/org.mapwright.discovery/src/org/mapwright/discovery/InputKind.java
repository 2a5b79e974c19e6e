package org.mapwright.discovery;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/** What a file is, by its extension, or by its start where the extension leaves that open. */
public enum InputKind {
  SCRIPT("sql|ddl|pgsql|psql|tsql|mysql|db2|dump|dmp", "(?im)^\\s*CREATE\\s+TABLE\\s"),
  SCHEMA(
      "xsd",
      "(?s)\\A(?:\\s|<\\?.*?\\?>|<!--.*?-->)*+<(\\w+:)?schema\\s[^>]*http://www.w3.org/2001/XMLSchema[\"']"),
  COPYBOOK(
      "cpy|cpb|copy|copybook|cbl|cob|cobol",
      "(?im)^.{0,6}\\s*\\d\\d? +[\\w:-]+ +PIC(TURE)? +[SXA9]"),
  DATA("csv|tsv|psv|xlsx|xlsm|xls|zip|json|jsonl|ndjson|parquet", "");

  private static final int SNIFFED = 1 << 14;

  private final String extensions;
  private final String sign;

  InputKind(String extensions, String sign) {
    this.extensions = extensions;
    this.sign = sign;
  }

  static Optional<InputKind> byName(Path file) {
    String name =
        String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    String extension = name.substring(name.lastIndexOf('.') + 1);
    return Stream.of(values())
        .filter(kind -> name.contains(".") && extension.matches(kind.extensions))
        .findFirst();
  }

  /** The reader of data files will say what is wrong with a file that cannot be opened. */
  private static String start(Path file) {
    try {
      return ScriptText.start(file, null, SNIFFED);
    } catch (Refusal e) {
      return "";
    }
  }

  public static InputKind of(Path file) {
    return byName(file)
        .orElseGet(
            () -> {
              String start = start(file);
              return Stream.of(values())
                  .filter(kind -> Pattern.compile(kind.sign).matcher(start).find())
                  .findFirst()
                  .orElse(DATA);
            });
  }
}
