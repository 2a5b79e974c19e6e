package org.mapwright.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mapwright.generator.sql.MapPlan;
import org.mapwright.generator.sql.ViewPlan;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Export;
import org.mapwright.model.RowSource;
import org.mapwright.model.Table;
import org.mapwright.model.View;

/** Which SQL scripts a Source Map has, in the order in which they run. */
public final class SqlScripts {
  private final Naming naming;
  private final WholeMap map;

  public SqlScripts(Naming naming, WholeMap map) {
    this.naming = naming;
    this.map = map;
  }

  /** Tables, then views: the numbers by which rows say where they come from. */
  public static List<RowSource> sources(WholeMap map) {
    return map.once(
        "sources in order",
        () ->
            Stream.<RowSource>concat(
                    map.all(Table.class).stream(), map.viewOrder().sorted().stream())
                .toList());
  }

  /** The relation that links the rows of a child's export to their parents. */
  public static String links(Naming naming, Export export) {
    return naming.classOf(export) + "$links";
  }

  /** Those that the map's jobs and tests run, by their paths. */
  public Map<String, Supplier<CharSequence>> needed() {
    Map<String, Supplier<CharSequence>> scripts = duckDb();
    if (SqlDialect.SQLSERVER.isChosenFor(map, naming.analysis())) {
      scripts.putAll(sqlServer());
    }
    return scripts;
  }

  /** It is one script, so that it can be checked and reviewed by itself. */
  Map<String, Supplier<CharSequence>> sqlServer() {
    return Map.of(
        pathStart(SqlDialect.SQLSERVER) + ".sql",
        () -> new SqlServerTemplate(naming, map).script());
  }

  /** Only a run on Spark reads it, and no other has to wait for it. */
  Map<String, Supplier<CharSequence>> spark() {
    return duckDb().isEmpty()
        ? Map.of()
        : Map.of(
            pathStart(SqlDialect.SPARK) + ".sql", () -> new SparkTemplate(naming, map).script());
  }

  private String pathStart(SqlDialect dialect) {
    return "sql/"
        + dialect.folder()
        + "/"
        + naming.packageOf(map).substring(Naming.ROOT_PACKAGE.length() + 1);
  }

  /** A map with no view and no join needs no database, and has none. */
  private Map<String, Supplier<CharSequence>> duckDb() {
    DuckDbTemplate template = new DuckDbTemplate(naming, map);
    List<Export> joined =
        map.exports().stream().filter(export -> export.getJoin() != null).toList();
    Map<String, Supplier<CharSequence>> scripts = new LinkedHashMap<>();
    if (!joined.isEmpty() || !map.all(View.class).isEmpty()) {
      add("Tables", template::tables, scripts);
    }
    for (ViewPlan plan : MapPlan.of(naming.analysis(), map).views()) {
      add(naming.classOf(plan.view()), () -> template.view(plan), scripts);
    }
    joined.forEach(export -> add(naming.classOf(export), () -> template.links(export), scripts));
    return scripts;
  }

  private void add(
      String name, Supplier<CharSequence> script, Map<String, Supplier<CharSequence>> scripts) {

    scripts.put(
        String.format(
            Locale.ROOT, "%s-%04d-%s.sql", pathStart(SqlDialect.DUCKDB), scripts.size() + 1, name),
        script);
  }
}
