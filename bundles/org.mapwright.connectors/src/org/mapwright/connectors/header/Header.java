package org.mapwright.connectors.header;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mapwright.matching.Alignment;
import org.mapwright.runtime.source.TableFile.Wanted;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * A row, taken as the names of the columns.
 *
 * @param names without surrounding blanks; empty for a column that has no name
 */
public record Header(int line, List<String> names) {
  /** The header is looked for in this many lines. */
  public static final int SEARCHED_LINES = 200;

  /** The position of a column that is gone, where the map allows that. Its cells are empty. */
  public static final int ABSENT = -1;

  public static final int MOST_COLUMNS = 16_384;
  public static final String REPEATED = "the row repeats the header";

  private static final int MOST_LISTED = 50;
  private static final int LONGEST_LISTED = 80;

  /** Joined files carry a byte order mark in front of each header. */
  private static final Pattern PADDING =
      Pattern.compile("^[\\s\\h\\uFEFF]+|(?<![\\s\\h])[\\s\\h]++$");

  public Header {
    names = names.stream().map(name -> PADDING.matcher(name).replaceAll("")).toList();
  }

  /**
   * Puts first the row that is most likely the header: the first with all the columns, or else the
   * one that comes nearest, so that a refusal speaks of the right row.
   */
  public static Comparator<Header> likeliestFirst(List<Wanted> columns) {
    return Comparator.<Header>comparingInt(row -> row.missing(columns).size())
        .thenComparingLong(row -> row.has(columns) ? row.line : row.distance(columns))
        .thenComparingInt(row -> -row.names.size());
  }

  private long distance(List<Wanted> columns) {
    long unlike =
        missing(columns).stream().filter(name -> Spelling.nearest(name, names).isEmpty()).count();
    boolean likeATitle = named().size() < 2;
    return (2 * unlike + (likeATitle ? 1 : 0)) * Integer.MAX_VALUE + line;
  }

  public boolean has(List<Wanted> columns) {
    return missing(columns).isEmpty();
  }

  /** The number of columns up to the last that has a name. */
  public int width() {
    int width = names.size();
    while (width > 0 && names.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** In a table of one column, a value may well equal the column's name. */
  public boolean isRepeatedBy(List<String> cells) {
    Header other = new Header(line, cells);
    return names().stream().filter(name -> !name.isEmpty()).count() > 1
        && other.width() == width()
        && other.keys().subList(0, width()).equals(keys().subList(0, width()));
  }

  /**
   * Where each wanted column is, from 0.
   *
   * @param place the file, as a refusal names it
   * @throws Refusal if one is missing or occurs twice
   */
  public int[] positions(String place, List<Wanted> columns) {
    return positions(place, columns, List.of());
  }

  /** The same for a table that declares the types of its columns. */
  public int[] positions(String place, List<Wanted> columns, List<DataType> types) {
    Optional<Healer> healer = healer(columns, types);
    List<String> missing = missing(columns);
    if (!missing.isEmpty() && healer.isEmpty()) {
      throw refusal(place, "lacks " + withHints(missing, columns), "");
    }
    List<String> keys = keys();
    List<String> twice =
        columns.stream()
            .filter(column -> column.position().at() == 0)
            .map(Wanted::label)
            .filter(name -> Collections.frequency(keys, key(name)) > 1)
            .toList();
    if (!twice.isEmpty()) {
      throw refusal(place, "has " + String.join(", ", twice) + " more than once", "");
    }
    if (healer.isPresent()) {
      return healed(place, healer.get(), columns.size());
    }
    return columns.stream()
        .mapToInt(
            column ->
                column.position().at() > 0
                    ? column.position().at() - 1
                    : keys.indexOf(key(column.label())))
        .toArray();
  }

  /** Whether it would serve for these columns, under the names that it has for them. */
  public boolean canHeal(List<Wanted> columns) {
    return healer(columns, List.of()).filter(healer -> healer.obstacles().isEmpty()).isPresent();
  }

  /** Where a position finds a column, the header need not name it, and tells nothing of drift. */
  private Optional<Healer> healer(List<Wanted> columns, List<DataType> types) {
    return columns.stream()
        .findFirst()
        .filter(
            first -> !names.isEmpty() && columns.stream().allMatch(it -> it.position().at() == 0))
        .map(Wanted::healing)
        .map(
            healing ->
                new Healer(healing, names, types, columns.stream().map(Wanted::label).toList()));
  }

  private int[] healed(String place, Healer healer, int count) {
    if (!healer.obstacles().isEmpty()) {
      throw refusal(place, String.join("; ", healer.obstacles()), healer.advice());
    }
    healer.report();
    return IntStream.range(0, count).map(healer::position).toArray();
  }

  static String shortened(String name) {
    return name.length() > LONGEST_LISTED ? name.substring(0, LONGEST_LISTED) + "..." : name;
  }

  private String withHints(List<String> missing, List<Wanted> columns) {
    Set<String> taken =
        columns.stream().map(column -> key(column.label())).collect(Collectors.toSet());
    List<String> spare = named().stream().filter(name -> !taken.contains(key(name))).toList();
    StringJoiner list =
        new StringJoiner(", ", missing.size() > 1 ? "the columns " : "the column ", "");
    for (String name : missing) {
      list.add(
          name
              + Spelling.nearest(name, spare)
                  .map(near -> " (did you mean " + near + "?)")
                  .orElse(""));
    }
    return list.toString();
  }

  private Refusal refusal(String place, String problem, String advice) {
    List<String> named = named();
    String found =
        named.stream()
            .limit(MOST_LISTED)
            .map(Header::shortened)
            .collect(Collectors.joining(", ", "", named.size() > MOST_LISTED ? ", ..." : ""));
    // A table of a database has columns, and no line that names them.
    String subject =
        line == 0 && !names.isEmpty() ? place + " " : place + ":" + line + ": the header ";
    return new Refusal(subject + problem + "; its columns are " + found + advice);
  }

  private List<String> missing(List<Wanted> columns) {
    Set<String> keys = new HashSet<>(keys());
    return columns.stream()
        .filter(column -> column.position().at() == 0)
        .map(Wanted::label)
        .filter(name -> !keys.contains(key(name)))
        .toList();
  }

  private List<String> named() {
    return names.stream().filter(name -> !name.isEmpty()).toList();
  }

  private List<String> keys() {
    return names.stream().map(Header::key).toList();
  }

  /** What a spreadsheet calls a column, given from 0. */
  public static String letters(int column) {
    StringBuilder letters = new StringBuilder();
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
      letters.append((char) ('A' + (rest - 1) % 26));
    }
    return letters.reverse().toString();
  }

  /** Equal for names that differ only in letter case. */
  public static String key(String name) {
    return Alignment.key(name);
  }
}
