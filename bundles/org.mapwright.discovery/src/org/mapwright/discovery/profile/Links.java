package org.mapwright.discovery.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.runtime.value.Kind;

/**
 * Finds the columns whose values are another column's keys. Small numbers are found in any run of
 * numbers, so for those the names must agree too.
 */
final class Links {
  private static final double LEAST_SHARE = 0.8;
  private static final double LEAST_SHARE_UNNAMED = 0.95;
  private static final int VALUES_THAT_CONVINCE = 3;
  private static final int DIGITS_THAT_CONVINCE = 7;
  private static final Pattern KEY_NAME =
      Pattern.compile(
          "(?i:(?:.*[\\W_])?(?:id|no|nr|num|number|key|code|uuid|guid|pk))|.*[a-z](?:Id|ID|No|Nr|Number|Key|Code)");

  /**
   * What the names of a column and its table say. Each column is compared with each key, so this is
   * worked out once.
   *
   * @param subject the column's name without an ending such as {@code id}, in the singular
   * @param tableStem the table's name, in the singular
   */
  private record Names(
      String letters, String subject, String tableStem, boolean general, boolean superior) {
    static Names of(String column, String table) {
      String letters = lettersOf(column);
      return new Names(
          letters,
          letters.replaceAll("(id|no|nr|key|code|number|y)+$", "").replaceAll("[es]+$", ""),
          lettersOf(table).replaceAll("(ies|y)$", "").replaceAll("[es]+$", ""),
          letters.matches("id|no|nr|key|code|number|name|rowid"),
          letters.matches(".*(parent|manager|boss|reportsto|supervisor|preced|previous).*"));
    }

    private static String lettersOf(String name) {
      return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", "");
    }
  }

  private record Side(
      DiscoveredTable owner, ColumnProfile profile, Fingerprints values, Names names) {
    boolean isNamedForTableOf(Side other) {
      return other.names.tableStem.length() > 2 && names.subject.endsWith(other.names.tableStem);
    }

    String table() {
      return owner.name();
    }

    boolean isDeclaredToReferTo(Side key) {
      return owner.foreignKeys().stream()
          .anyMatch(
              to ->
                  to.columns().equals(List.of(column()))
                      && to.table().equals(key.table())
                      && to.referenced().equals(List.of(key.column())));
    }

    /** Of the elements of XML and JSON, which is no value of the file. */
    boolean isNumbering() {
      return profile.column().position().endsWith("#\"");
    }

    String column() {
      return profile.column().name();
    }

    long distinct() {
      return profile.counts().distinct();
    }
  }

  private Links() {}

  static boolean namesKey(String column) {
    return KEY_NAME.matcher(column).matches();
  }

  static List<Link> among(List<TableScan.Result> tables) {
    List<Side> sides = new ArrayList<>();
    for (TableScan.Result table : tables) {
      for (int i = 0; i < table.fingerprints().size(); i++) {
        ColumnProfile column = table.profile().columns().get(i);
        Kind kind = column.column().type().kind();
        if (column.canIdentify()
            && kind != Kind.DATE
            && kind != Kind.TIMESTAMP
            && column.counts().values() > 0) {
          DiscoveredTable owner = table.profile().table();
          sides.add(
              new Side(
                  owner,
                  column,
                  table.fingerprints().get(i),
                  Names.of(column.column().name(), owner.name())));
        }
      }
    }
    List<Side> keys = sides.stream().filter(side -> side.profile.isKey()).toList();
    List<Link> links = new ArrayList<>();
    for (Side side : sides) {
      (side.owner.foreignKeys().isEmpty() ? List.<Side>of() : sides)
          .stream()
              .filter(side::isDeclaredToReferTo)
              .findFirst()
              .map(key -> link(side, key, side.values.shareIn(key.values, 0)))
              .or(() -> likeliest(side, keys))
              .ifPresent(links::add);
    }
    return links;
  }

  private static Optional<Link> likeliest(Side side, List<Side> keys) {
    return keys.stream()
        .filter(key -> !side.isNumbering() && !key.isNumbering())
        .filter(key -> side.distinct() * LEAST_SHARE <= key.distinct() && mayRefer(side, key))
        .sorted(
            Comparator.comparingInt((Side key) -> -affinity(side, key))
                .thenComparingLong(Side::distinct))
        .flatMap(key -> link(side, key).stream())
        .findFirst();
  }

  /**
   * Of two keys, the one that is named for its own table, or else the one with more values, is the
   * original.
   */
  private static boolean mayRefer(Side side, Side key) {
    if (!side.profile.isKey()) {
      return true;
    }
    if (side.table().equals(key.table()) || side.isNamedForTableOf(side)) {
      return !side.table().equals(key.table())
          && side.isNamedForTableOf(key)
          && key.names.tableStem.length() > side.names.tableStem.length();
    }
    return side.isNamedForTableOf(key)
        || (affinity(side, key) > 0 && key.distinct() > side.distinct());
  }

  private static int affinity(Side side, Side key) {
    boolean sameTable = side.table().equals(key.table());
    return (side.isNamedForTableOf(key) && !sameTable ? 2 : 0)
        + (!key.names.general && side.names.letters.endsWith(key.names.letters) ? 2 : 0)
        + (sameTable && side.names.superior ? 1 : 0);
  }

  private static Optional<Link> link(Side side, Side key) {
    boolean named = affinity(side, key) > 0;
    boolean number = side.profile.column().type().kind() != Kind.TEXT;
    boolean convinces =
        side.distinct() >= VALUES_THAT_CONVINCE
            && !side.table().equals(key.table())
            && (!number || side.profile.shortest() >= DIGITS_THAT_CONVINCE);
    double share =
        named || convinces
            ? side.values.shareIn(key.values, named ? LEAST_SHARE : LEAST_SHARE_UNNAMED)
            : 0;
    return share == 0 ? Optional.empty() : Optional.of(link(side, key, share));
  }

  private static Link link(Side side, Side key, double share) {
    return new Link(
        side.table(),
        side.column(),
        key.table(),
        key.column(),
        share,
        Math.round((1 - share) * side.distinct()),
        side.values.isExact() && key.values.isExact());
  }
}
