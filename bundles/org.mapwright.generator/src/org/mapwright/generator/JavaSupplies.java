package org.mapwright.generator;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.model.Column;
import org.mapwright.model.Table;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.engine.Repetition;
import org.mapwright.runtime.engine.Supply;

/** Writes, as Java, where a table's rows come from and where its columns are. */
final class JavaSupplies {
  /** Spelled out, so that names such as Position stay free for a map's own classes. */
  private static final String ENGINE = Supply.class.getPackageName() + ".";

  private static final String NEW = "new " + ENGINE;

  private JavaSupplies() {}

  /** Nothing for one file with a header; otherwise one more argument of the table. */
  static String argument(Table table) {
    Supply supply = Layouts.supply(table);
    boolean usual = supply.equals(new Supply.Named(List.of(table.getFile()), Layout.PLAIN));
    return usual ? "" : ",\n" + of(supply);
  }

  /** Nothing for a column that is found by its name; otherwise a call on it. */
  static String at(Column column) {
    Position position = Layouts.position(column);
    return position.equals(Position.BY_NAME) ? "" : ".at(" + of(position) + ")";
  }

  private static String of(Supply supply) {
    if (supply instanceof Supply.Described described) {
      return call(
          NEW + "Supply.Described",
          text(described.folder()),
          texts(described.excluded()),
          all(
              "Map.ofEntries",
              described.formats().entrySet(),
              format -> call("Map.entry", text(format.getKey()), text(format.getValue()))));
    }
    return supply instanceof Supply.Named named
        ? call(NEW + "Supply.Named", texts(named.names()), of(named.layout()))
        : call(
            NEW + "Supply.Matched",
            texts(((Supply.Matched) supply).rivals()),
            of(((Supply.Matched) supply).layout()));
  }

  private static String of(Layout layout) {
    return layout.equals(Layout.PLAIN)
        ? ENGINE + "Layout.PLAIN"
        : call(
            NEW + "Layout",
            all("java.util.Set.of", layout.options(), option -> ENGINE + "Layout.Option." + option),
            text(layout.range()),
            text(layout.path()),
            text(layout.separator()),
            layout.skip(),
            layout.width(),
            layout.recordWidth(),
            of(layout.types()),
            all("List.of", layout.repetitions(), JavaSupplies::repetition));
  }

  private static String repetition(Repetition each) {
    return call(
        NEW + "Repetition",
        each.most(),
        each.at(),
        each.width(),
        text(each.counterName()),
        of(each.counter()));
  }

  private static String of(RecordTypes types) {
    return types.isOne()
        ? ENGINE + "RecordTypes.ONE"
        : call(
            NEW + "RecordTypes",
            marker(types.own()),
            all("List.of", types.others(), JavaSupplies::marker),
            types.reportsUnknown(),
            all("List.of", types.controls(), JavaSupplies::control));
  }

  private static String of(Position position) {
    return call(
        NEW + "Position",
        position.at(),
        position.width(),
        ENGINE + "Position.Storage." + position.storage(),
        position.scale(),
        text(position.owner()),
        text(position.path()));
  }

  private static String marker(RecordTypes.@Nullable Marker marker) {
    return marker == null
        ? "null"
        : call(NEW + "RecordTypes.Marker", text(marker.text()), marker.at());
  }

  private static String control(RecordTypes.Control control) {
    return call(
        NEW + "RecordTypes.Control",
        marker(control.marker()),
        control.trailer(),
        all(
            "List.of",
            control.figures(),
            figure ->
                call(
                    NEW + "RecordTypes.Figure",
                    ENGINE + "RecordTypes.Measure." + figure.measure(),
                    figure.column(),
                    of(figure.position()))));
  }

  private static String text(@Nullable String text) {
    return JavaText.string(text);
  }

  private static String texts(List<String> texts) {
    return all("List.of", texts, JavaSupplies::text);
  }

  private static <T> String all(String factory, Collection<T> items, Function<T, String> java) {
    return call(factory, items.stream().map(java).toArray());
  }

  private static String call(String callee, Object... arguments) {
    return Stream.of(arguments)
        .map(String::valueOf)
        .collect(Collectors.joining(", ", callee + "(", ")"));
  }
}
