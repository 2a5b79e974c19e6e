package org.mapwright.project.stores;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.model.Column;
import org.mapwright.model.TypedValue;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** Turns discovered and declared tables into what the matcher takes. */
final class Discovered {
  /** Types and samples are taken from so many rows at least; files are read by the megabyte. */
  static final int SAMPLED_ROWS = 200;

  private Discovered() {}

  /** Whether the types were guessed from the cells, so that they are no promise and no limit. */
  static boolean isInferred(DiscoveredTable table) {
    return table.origin() instanceof Origin.InFile file
        && FileNames.isData(String.valueOf(file.path().getFileName()))
        && FileKind.of(file.path()) != FileKind.PARQUET;
  }

  /**
   * As a source that someone looks at: what counts is whether the values that it has now would fit.
   */
  static Fields asItIs(DiscoveredTable table) {
    return isInferred(table)
        ? new Fields(table.name(), table.columns().stream().map(Discovered::measured).toList())
        : fields(table);
  }

  private static Field measured(DiscoveredColumn column) {
    int longest = column.samples().stream().mapToInt(String::length).max().orElse(0);
    DataType type =
        column.type().kind() == Kind.INTEGER ? column.type().sized(longest) : column.type();
    return new Field(column.name(), column.comment(), longest == 0 ? null : type, column.samples());
  }

  static Fields fields(DiscoveredTable table) {
    boolean inferred = isInferred(table);
    return new Fields(
        table.name(), table.columns().stream().map(it -> field(it, inferred)).toList());
  }

  private static Field field(DiscoveredColumn column, boolean inferred) {
    List<String> values = column.samples().isEmpty() ? column.allowed() : column.samples();
    DataType type = inferred ? loose(column.type()) : column.type();
    return new Field(
        column.name(), column.comment(), inferred && values.isEmpty() ? null : type, values);
  }

  /** A type that the next file will fit too. */
  static DataType loose(DataType inferred) {
    return DataType.of(inferred.kind()).optional();
  }

  /** Null if the map has a mistake in it. */
  static @Nullable DataType typeOf(TypedValue declared) {
    return DeclaredTypes.of(declared.getType()) instanceof Type.Scalar scalar
        ? scalar.data()
        : null;
  }

  static Field field(TypedValue declared) {
    String name = declared instanceof Column column ? Matchings.label(column) : declared.getName();
    return new Field(name, Models.documentation(declared), typeOf(declared), List.of());
  }
}
