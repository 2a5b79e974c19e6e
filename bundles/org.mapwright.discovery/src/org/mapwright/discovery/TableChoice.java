package org.mapwright.discovery;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.runtime.value.Refusal;

/**
 * The tables that a user has asked for by name, in any letter case and with {@code *} for any text.
 */
final class TableChoice {
  private static final int MOST_LISTED = 30;

  private final Map<String, Pattern> wanted = new LinkedHashMap<>();
  private final Set<String> found = new HashSet<>();
  private final Set<String> offered = new LinkedHashSet<>();

  TableChoice(List<String> names) {
    for (String name : names) {
      String pattern =
          Stream.of(name.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
      wanted.put(name, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
    }
  }

  boolean takesAll() {
    return wanted.isEmpty();
  }

  boolean takes(DiscoveredTable table) {
    return table.origin() instanceof Origin.InDatabase place
        ? takes(table.name(), place.qualified())
        : takes(table.name());
  }

  /**
   * @param names of one table, the usual one first
   */
  boolean takes(String... names) {
    offered.add(names[0]);
    List<String> matching =
        wanted.entrySet().stream()
            .filter(entry -> Stream.of(names).anyMatch(entry.getValue().asMatchPredicate()))
            .map(Map.Entry::getKey)
            .toList();
    found.addAll(matching);
    return wanted.isEmpty() || !matching.isEmpty();
  }

  /**
   * @param notices may tell why one is missing
   */
  void requireAllFound(List<Notice> notices) {
    for (String name : wanted.keySet()) {
      if (!found.contains(name) && !offered.isEmpty()) {
        throw new Refusal(
            notices.stream()
                    .filter(Notice::isGap)
                    .map(notice -> notice.message() + "\n")
                    .collect(Collectors.joining())
                + "there is no table "
                + name
                + "; there are "
                + offered.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (offered.size() > MOST_LISTED ? ", ..." : ""));
      }
    }
  }
}
