package org.mapwright.generator.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The functions of {@code sqlserver-functions.sql} that a script uses, each after those that it
 * calls.
 */
public final class SqlServerFunctions {
  private static final String FILE = "sqlserver-functions.sql";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w:]+)}");
  private static final int LETTERS_IN_LINE = 80;

  private final SqlServerPrinter printer;
  private final Map<String, String> used = new LinkedHashMap<>();

  SqlServerFunctions(SqlServerPrinter printer) {
    this.printer = printer;
  }

  /** The definitions, by the functions' names. */
  public Map<String, String> used() {
    return used;
  }

  /** The name to call it by. */
  String use(String function) {
    String name = "$" + function;
    if (!used.containsKey(name)) {
      String definition =
          PLACEHOLDER
              .matcher(template(function))
              .replaceAll(
                  found ->
                      Matcher.quoteReplacement(
                          found.group(1).equals("fn:" + function)
                              ? printer.relation(name)
                              : filled(found.group(1))));
      used.put(name, definition);
    }
    return printer.relation(name);
  }

  private String filled(String word) {
    return switch (word) {
      case "lowerLetters" -> letters(Character::toUpperCase, false);
      case "theirUpper" -> letters(Character::toUpperCase, true);
      case "upperLetters" -> letters(Character::toLowerCase, false);
      case "theirLower" -> letters(Character::toLowerCase, true);
      default -> printer.placeholder(word);
    };
  }

  /**
   * The letters that a change of case affects, or what they become. SQL Server's own tables are
   * older.
   */
  private static String letters(IntUnaryOperator change, boolean changed) {
    List<String> letters =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(letter -> change.applyAsInt(letter) != letter)
            .mapToObj(letter -> Character.toString(changed ? change.applyAsInt(letter) : letter))
            .toList();
    return IntStream.iterate(0, at -> at < letters.size(), at -> at + LETTERS_IN_LINE)
        .mapToObj(
            at ->
                "N'"
                    + String.join(
                        "", letters.subList(at, Math.min(letters.size(), at + LETTERS_IN_LINE)))
                    + "'")
        .collect(Collectors.joining(" +\n    "));
  }

  private static String template(String function) {
    try (InputStream in =
        requireNonNull(SqlServerFunctions.class.getResourceAsStream(FILE), FILE)) {
      return Stream.of(new String(in.readAllBytes(), UTF_8).split("\\RGO\\R+", -1))
          .filter(batch -> batch.contains("CREATE FUNCTION {fn:" + function + "}"))
          .findFirst()
          .orElseThrow();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
