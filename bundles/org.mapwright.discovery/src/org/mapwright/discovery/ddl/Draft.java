package org.mapwright.discovery.ddl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.mapwright.discovery.inventory.DiscoveredColumn;

/** A table while the script still shapes it. Its columns are named in any letter case. */
final class Draft {
  record Link(List<String> columns, List<String> table, List<String> referenced, boolean owned) {}

  final String place;
  final List<DiscoveredColumn> columns = new ArrayList<>();
  final List<List<String>> uniques = new ArrayList<>();
  final List<Link> links = new ArrayList<>();

  /** The statements that add a constraint, by its name, so that dropping it can undo them. */
  final Map<String, Runnable> undo = new HashMap<>();

  List<String> path;
  List<String> key = List.of();
  String comment = "";

  Draft(List<String> path, String place) {
    this.path = path;
    this.place = place;
  }

  String name() {
    return path.get(path.size() - 1);
  }

  String schema() {
    return schemaOf(path);
  }

  static String schemaOf(List<String> path) {
    return path.size() > 1 ? path.get(path.size() - 2) : "";
  }

  /** The column's place, or -1. */
  int indexOf(String name) {
    int found = -1;
    for (int i = 0; i < columns.size(); i++) {
      String own = columns.get(i).name();
      if (own.equals(name)) {
        return i;
      }
      found = found < 0 && own.equalsIgnoreCase(name) ? i : found;
    }
    return found;
  }

  /** Adds the column, or replaces that of exactly its name. */
  void put(DiscoveredColumn column) {
    int at = indexOf(column.name());
    if (at >= 0 && columns.get(at).name().equals(column.name())) {
      columns.set(at, column);
    } else {
      columns.add(column);
    }
  }

  void change(String name, UnaryOperator<DiscoveredColumn> change) {
    int at = indexOf(name);
    if (at >= 0) {
      columns.set(at, change.apply(columns.get(at)));
    }
  }

  void drop(String name) {
    int at = indexOf(name);
    if (at >= 0) {
      columns.remove(at);
    }
  }

  void rename(String from, String to) {
    UnaryOperator<List<String>> renamed =
        names -> names.stream().map(name -> name.equalsIgnoreCase(from) ? to : name).toList();
    change(from, column -> column.withName(to));
    key = renamed.apply(key);
    uniques.replaceAll(renamed);
    links.replaceAll(
        link -> new Link(renamed.apply(link.columns), link.table, link.referenced, link.owned));
  }

  /** The names as the columns spell them; none if one is no column. */
  List<String> spelled(List<String> names) {
    return names.stream().allMatch(name -> indexOf(name) >= 0)
        ? names.stream().map(name -> columns.get(indexOf(name)).name()).distinct().toList()
        : List.of();
  }
}
