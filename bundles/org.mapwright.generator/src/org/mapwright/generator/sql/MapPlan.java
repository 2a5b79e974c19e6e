package org.mapwright.generator.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Shape;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.Type;
import org.mapwright.model.RowSource;
import org.mapwright.model.Table;
import org.mapwright.model.Value;
import org.mapwright.model.View;
import org.mapwright.runtime.engine.Hazard;
import org.mapwright.runtime.engine.Origin;
import org.mapwright.runtime.engine.PlainJoin;
import org.mapwright.runtime.source.DatabaseRow;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

/** What the export database of one Source Map holds, in no dialect. */
public final class MapPlan {
  private final Analysis analysis;
  private final WholeMap map;
  private final List<JoinKeys.Key> keys;
  private final Set<Value> keyColumns = new HashSet<>();
  private final Map<View, ViewPlan> views = new LinkedHashMap<>();
  private final Map<Table, List<List<Integer>>> readings = new LinkedHashMap<>();
  private final List<Hazard> hazards = new ArrayList<>();

  private MapPlan(Analysis analysis, WholeMap map) {
    this.analysis = analysis;
    this.map = map;
    keys = JoinKeys.of(map);
    keys.forEach(key -> keyColumns.addAll(key.columns()));
    map.viewOrder().sorted().forEach(view -> views.put(view, new ViewPlan(this, view)));
  }

  public static MapPlan of(Analysis analysis, WholeMap map) {
    return map.once(MapPlan.class, () -> new MapPlan(analysis, map));
  }

  public Analysis analysis() {
    return analysis;
  }

  /** Each after those that it reads. */
  public List<ViewPlan> views() {
    return List.copyOf(views.values());
  }

  /** Empty for a view that needs the database. */
  public Optional<PlainJoin> plainJoin(View view) {
    return new PlainView(analysis, view, requireNonNull(views.get(view)).first()).find();
  }

  public List<JoinKeys.Key> keys() {
    return keys;
  }

  /** What can go wrong in the views' expressions. Rows name these by their places in this list. */
  public List<Hazard> hazards() {
    return hazards;
  }

  /**
   * For each table that views read, the sets of columns that they read. Each has a fault column.
   */
  public Map<Table, List<List<Integer>>> readings() {
    return readings;
  }

  /** The columns of a table or a view, without those that number and trace its rows. */
  public List<Sql.Column> columns(RowSource source, String alias) {
    return analysis.shapes().of(source).outputs().stream()
        .map(output -> column(source, alias, output.value()))
        .toList();
  }

  public Sql.Column column(RowSource source, String alias, Value column) {
    Shape shape = analysis.shapes().of(source);
    if (source instanceof View view) {
      return new Sql.Column(
          alias,
          column.getName(),
          requireNonNull(views.get(view)).columns().get(shape.indexOf(column)).value().type());
    }
    DataType declared = ((Type.Scalar) shape.typeOf(column)).data();
    // A character may take two units.
    boolean indexed =
        declared.kind() == Kind.TEXT
            && keyColumns.contains(column)
            && declared.size() <= SqlType.KEY.size() / 2;
    return new Sql.Column(alias, column.getName(), indexed ? SqlType.KEY : SqlType.of(declared));
  }

  Guards guards(String subject) {
    return new Guards(hazards, subject);
  }

  /** The origin of a row of this table, less its number. */
  long origin(Table table) {
    return Origin.of(map.all(Table.class).indexOf(table), 0);
  }

  /** The column of a table that says which of these cells of a row did not convert. */
  String faultColumn(Table table, Set<Integer> columns) {
    List<List<Integer>> known = readings.computeIfAbsent(table, key -> new ArrayList<>());
    List<Integer> reading = List.copyOf(columns);
    if (!known.contains(reading)) {
      known.add(reading);
    }
    return DatabaseRow.faultColumn(known.indexOf(reading));
  }
}
