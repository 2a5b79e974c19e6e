package org.mapwright.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Job;
import org.mapwright.model.RowSource;
import org.mapwright.model.Total;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.memory.Digests;

/** Generates both engines of a project that has no errors. */
public final class Generator {
  private final Naming naming;
  private final Map<String, Supplier<String>> files = new LinkedHashMap<>();

  private Generator(Analysis analysis, Map<String, String> obstacles) {
    List<Job> jobs =
        analysis.maps().jobs().stream()
            .filter(job -> !obstacles.containsKey(job.getName()))
            .toList();
    naming = new Naming(analysis);
    List<WholeMap> maps = analysis.maps().all().stream().filter(map -> !map.isPublished()).toList();
    maps.forEach(this::map);
    files.put(Digests.RESOURCE, () -> MapDigests.of(naming, analysis));
    add(
        Naming.ROOT_PACKAGE,
        "Migration",
        () -> new MigrationTemplate(naming).migration(jobs, obstacles, maps));
  }

  /**
   * The Java sources and, under {@code sql/}, the scripts, by their paths.
   *
   * @param obstacles the jobs that are left out, each with the reason
   */
  public static Map<String, String> generate(Analysis analysis, Map<String, String> obstacles) {
    Map<String, String> texts = new TreeMap<>();
    new Generator(analysis, obstacles).files.forEach((path, text) -> texts.put(path, text.get()));
    return texts;
  }

  /**
   * The same, and the scripts of each Source Map for SQL Server and Spark, whether or not a job
   * runs them.
   */
  public static Map<String, String> withAllScripts(
      Analysis analysis, Map<String, String> obstacles) {
    Naming naming = new Naming(analysis);
    Map<String, String> texts = generate(analysis, obstacles);
    for (WholeMap map : analysis.maps().sources()) {
      SqlScripts scripts = new SqlScripts(naming, map);
      Stream.of(scripts.sqlServer(), scripts.spark())
          .forEach(
              each -> each.forEach((path, script) -> texts.put(path, script.get().toString())));
    }
    return texts;
  }

  /** What {@link #generate} gives, with each text made only if it is asked for. */
  public static Map<String, Supplier<String>> onDemand(Analysis analysis) {
    return new Generator(analysis, Map.of()).files;
  }

  private void map(WholeMap map) {
    String name = naming.packageOf(map);
    add(name, naming.engineClass(map), () -> new MapTemplate(naming, map).engine());
    add(name, naming.rulesClass(map), () -> new RulesTemplate(naming, map).rules());
    add(name, Naming.EVENTS, () -> new MapTemplate(naming, map).events());
    add(name, Naming.VALUES, () -> new JavaRulesTemplate(naming, map).values());
    add(name, Naming.TESTS, () -> new TestsTemplate(naming, map).tests());
    if (!JavaStubs.handWritten(map).isEmpty()) {
      add(name, Naming.ABSTRACT_JAVA_RULES, () -> new JavaRulesTemplate(naming, map).base());
    }
    for (ValueSet set : map.all(ValueSet.class)) {
      add(name, naming.classOf(set), () -> new ValueSetTemplate(naming, set).definition());
      add(name, naming.rowClass(set), () -> new ValueSetTemplate(naming, set).row());
    }
    map.all(RowSource.class)
        .forEach(
            source ->
                add(
                    name,
                    naming.classOf(source),
                    () -> new RowSourceTemplate(naming).definition(source)));
    map.all(Total.class)
        .forEach(
            total ->
                add(
                    name,
                    naming.classOf(total),
                    () -> new TotalTemplate(naming, total).definition()));
    map.objects()
        .forEach(
            object ->
                add(
                    name,
                    naming.classOf(object),
                    () -> new ObjectTemplate(naming, object).definition()));
    map.exports()
        .forEach(
            export ->
                add(
                    name,
                    naming.classOf(export),
                    () -> new ExportTemplate(naming, export).definition()));
    new SqlScripts(naming, map)
        .needed()
        .forEach((path, script) -> files.put(path, () -> script.get().toString()));
  }

  private void add(String packageName, String className, Supplier<CharSequence> body) {
    files.put(
        JavaText.path(packageName, className),
        () -> JavaText.file(packageName, JavaText.GENERATED, body.get()));
  }
}
