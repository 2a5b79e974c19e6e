package org.mapwright.connectors.tree;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/** Gathers one table's rows while its document goes by. */
final class Collector implements Visitor {
  /** Rows wait for a value of an enclosing element, which may come after them, up to this size. */
  private static final long MOST_WAITING = 64 << 20;

  /** About what a value takes in memory besides its text. */
  private static final int VALUE_SIZE = 48;

  private static final Gathered[] NONE = {};

  private final Document document;
  private final List<TableFile.Wanted> columns;
  private final List<Route> way = new ArrayList<>(List.of(new Route("")));
  private final int[] anchors;
  private final int[] columnsAt;
  private final Gathered[] levels;
  private final Gathered nothing = new Gathered(0, 0);
  private final Route[] open = new Route[Walker.DEEPEST + 3];
  private final Deque<TreeRow> waiting = new ArrayDeque<>();
  private final boolean looksUp;
  private int depth;
  private int line;
  private long size;
  private long waitingSince;

  Collector(TableFile file, Document document, String path) {
    this.document = document;
    columns = file.columns();
    for (String step : document.steps(path)) {
      Route next = way.get(way.size() - 1).add(step, false);
      next.level = way.size() - 1;
      way.add(next);
    }
    open[0] = way.get(0);
    levels = new Gathered[way.size() - 1];
    columnsAt = new int[levels.length];
    anchors = new int[columns.size()];
    Arrays.setAll(anchors, column -> route(file, column));
    Arrays.setAll(levels, this::fresh);
    looksUp = columnsAt[levels.length - 1] < anchors.length;
  }

  /** Returns the level of the element that the column's value belongs to. */
  private int route(TableFile file, int column) {
    List<String> steps = document.steps(columns.get(column));
    int up = (int) steps.stream().takeWhile(".."::equals).count();
    int anchor = levels.length - 1 - up;
    if (anchor < 0) {
      throw new Refusal(
          file.path()
              + ": the path of "
              + columns.get(column).name()
              + " leads above the document");
    }
    Route route = way.get(anchor + 1);
    for (String step : steps.subList(up, Math.max(up, steps.size() - 1))) {
      route = route.add(step, false);
    }
    String last = up == steps.size() ? null : steps.get(steps.size() - 1);
    if (last == null) {
      route.columns = Route.with(route.columns, column);
    } else if (last.equals("#") && columns.get(column).position().path() != null) {
      route.numbered = Route.with(route.numbered, column);
    } else {
      Route element = route.add(last, true);
      element.columns = Route.with(element.columns, column);
      if (!document.json() && !last.startsWith("@")) {
        Route attribute = route.add("@" + last, true);
        attribute.fallbacks = Route.with(attribute.fallbacks, column);
      }
    }
    columnsAt[anchor]++;
    return anchor;
  }

  private Gathered fresh(int level) {
    boolean unused = columnsAt[level] == 0 && level < levels.length - 1;
    return unused ? nothing : new Gathered(anchors.length, columnsAt[level]);
  }

  @Override
  public Interest enter(String name, boolean listed) throws IOException {
    Route route = open[depth].find(name);
    if (route.equals(Route.NOWHERE)) {
      return Interest.NONE;
    }
    open[++depth] = route;
    route.count++;
    if (route.level >= 0) {
      levels[route.level] = fresh(route.level);
      line = route.level == levels.length - 1 ? document.walker().line() : line;
    }
    for (int column : route.numbered) {
      set(column, Kind.INTEGER, Long.toString(route.count));
    }
    return route.columns.length == 0 ? Interest.CHILDREN : Interest.TEXT;
  }

  @Override
  public void leave(@Nullable Kind kind, @Nullable String text) throws IOException {
    Route route = open[depth--];
    for (int column : route.columns) {
      set(column, kind, text);
    }
    if (route.level >= 0 || route.fallbacks.length > 0) {
      leaveOther(route, text);
    }
  }

  private void leaveOther(Route route, @Nullable String text) throws IOException {
    for (int column : route.fallbacks) {
      set(column, Kind.TEXT, text);
      levels[anchors[column]].kinds[column] = null;
    }
    if (route.level >= 0) {
      levels[route.level].awaited = 0;
    }
    if (route.level == levels.length - 1) {
      addRow(line, null);
    }
  }

  private void set(int column, @Nullable Kind kind, @Nullable String text) throws IOException {
    Gathered level = levels[anchors[column]];
    if (kind != null && level.kinds[column] == null && !level.abandoned) {
      level.awaited -= level.texts[column] == null ? 1 : 0;
      level.texts[column] = text;
      level.kinds[column] = kind;
      size += VALUE_SIZE + (text == null ? 0 : text.length());
    } else {
      fail(level, column);
    }
  }

  private void fail(Gathered level, int column) throws IOException {
    String label = columns.get(column).label();
    if (level.abandoned) {
      throw new IOException(
          label
              + " comes after more than 64 MB of the rows that need it, which is the limit; read it in a table of its own, and join by \"#\"");
    }
    if (level.kinds[column] != null) {
      level.fault = label + " occurs more than once; read it as a table of its own";
    } else if (!label.equals(".")) {
      level.fault =
          label + " holds other elements, not a value; name one of them in the column's path";
    }
  }

  private void addRow(int start, @Nullable String original) {
    waitingSince = waiting.isEmpty() ? size : waitingSince;
    int own = levels.length - 1;
    waiting.add(
        new TreeRow(start, levels[own], looksUp ? Arrays.copyOf(levels, own) : NONE, original));
    size += VALUE_SIZE + 8L * anchors.length;
  }

  @Override
  public void unreadable(String cause, String original) {
    int bad = document.walker().line();
    while (!waiting.isEmpty() && waiting.getLast().line() == bad) {
      waiting.removeLast();
    }
    // What the line has given so far stays; what is left of earlier lines must not.
    for (int level = 0; level < levels.length; level++) {
      boolean entered = level < depth && open[level + 1].level == level;
      levels[level] = entered && level < levels.length - 1 ? levels[level] : fresh(level);
      levels[level].awaited = 0;
    }
    levels[levels.length - 1].fault = cause;
    depth = 0;
    addRow(bad, original);
  }

  /** Grows with all that is gathered. */
  long size() {
    return size;
  }

  /** Hands over the rows that have all their values. */
  void take(Consumer<TreeRow> action) {
    if (!waiting.isEmpty() && size - waitingSince > MOST_WAITING) {
      waiting.getFirst().abandon();
    }

    while (!waiting.isEmpty() && waiting.getFirst().settle(anchors)) {
      action.accept(waiting.removeFirst());
      waitingSince = size;
    }
  }

  /** The columns that are found by name, and that none of the rows so far has had. */
  List<String> unmet() {
    Route row = way.get(way.size() - 1);
    return columns.stream()
        .filter(
            column ->
                row.count > 0 && column.position().path() == null && !row.hasMet(column.name()))
        .map(TableFile.Wanted::name)
        .toList();
  }

  /** The elements and attributes of those rows that no column takes. */
  List<String> undeclared() {
    // No path can name one that has a slash.
    return way.get(way.size() - 1).strangers().stream()
        .filter(name -> !name.contains("/"))
        .toList();
  }

  @Override
  public void absent(String name) {
    open[depth].find(name);
  }

  /** A table may have no rows, but not because its path is misspelt. */
  void refuseWrongPath(Path file) {
    for (int i = 1; i < way.size(); i++) {
      List<String> others = way.get(i - 1).strangers();
      String name = way.get(i).name;
      boolean misspelt = Spelling.nearest(name, others).isPresent();
      if (way.get(i).count == 0 && !others.isEmpty() && (i == 1 || misspelt)) {
        throw new Refusal(
            file
                + " has no element "
                + name
                + " where the table's path has it; there it has "
                + String.join(", ", others.subList(0, Math.min(20, others.size()))));
      }
    }
  }
}
