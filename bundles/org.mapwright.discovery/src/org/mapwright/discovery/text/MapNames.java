package org.mapwright.discovery.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.DistinctNames;
import org.mapwright.language.Words;
import org.mapwright.runtime.report.RunFolder;

/** Names that a map allows, each as near to the source's as it can be. */
public final class MapNames {
  /** Leaves room for a number within the language's 100 characters. */
  private static final int LONGEST = 94;

  private MapNames() {}

  /** For each column's name, its name in a map. One that needs no change keeps it. */
  public static Map<String, String> ofColumns(DiscoveredTable table) {
    return distinct(
        table.columns().stream().map(DiscoveredColumn::name).toList(),
        MapNames::usable,
        new DistinctNames());
  }

  /** For each table's name, its name as a structure or a table of a map. */
  public static Map<String, String> ofTables(List<DiscoveredTable> tables) {
    return distinct(
        tables.stream().map(DiscoveredTable::name).toList(),
        MapNames::ofFile,
        new DistinctNames(RunFolder.REPORTS.toArray(String[]::new)));
  }

  private static Map<String, String> distinct(
      List<String> names, UnaryOperator<String> mend, DistinctNames taken) {
    Map<String, String> mended = new HashMap<>();
    names.stream()
        .sorted(Comparator.comparing(name -> !mend.apply(name).equals(name)))
        .forEach(name -> mended.put(name, taken.take(mend.apply(name))));
    return mended;
  }

  public static String usable(String name) {
    String plain = name.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").replace('`', '\'').strip();
    if (plain.length() > LONGEST + (plain.equals(name) ? 4 : 0)) {
      plain = plain.substring(0, plain.offsetByCodePoints(LONGEST + 1, -1)).strip();
    }
    return plain.isEmpty() ? "unnamed" : plain.replaceAll("^\\$|\\$$", "_");
  }

  /** A name that can be part of a file's name too. */
  public static String ofFile(String name) {
    return usable(name).replaceAll("[/\\\\:*?\"<>|$]|^\\.|\\.(?=keys$)", "_");
  }

  /** A plain word in capitalised parts, such as OrderDetails for {@code order_details}. */
  public static String capitalised(String name, String otherwise) {
    StringBuilder word = new StringBuilder();
    for (String part : name.split("[^\\p{L}\\p{Nd}]+", -1)) {
      String rest =
          part.equals(part.toUpperCase(Locale.ROOT)) ? part.toLowerCase(Locale.ROOT) : part;
      word.append(
          rest.isEmpty() ? "" : rest.substring(0, 1).toUpperCase(Locale.ROOT) + rest.substring(1));
    }
    return word.isEmpty() ? otherwise : usable(word.toString());
  }

  static String spelled(List<String> columns, Map<String, String> names) {
    return columns.stream().map(column -> spelled(column, names)).collect(Collectors.joining(", "));
  }

  static String spelled(String name, Map<String, String> names) {
    return Words.spell(names.getOrDefault(name, name));
  }
}
