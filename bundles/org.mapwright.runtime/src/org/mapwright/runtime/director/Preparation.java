package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.engine.Context;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.engine.Environment;
import org.mapwright.runtime.engine.Event;
import org.mapwright.runtime.engine.ExportEngine;
import org.mapwright.runtime.engine.GeneratedKey;
import org.mapwright.runtime.engine.KeyRegister;
import org.mapwright.runtime.engine.MapEngine;
import org.mapwright.runtime.engine.Parameter;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.TargetEngine;
import org.mapwright.runtime.engine.ValueSet;
import org.mapwright.runtime.output.KeyFiles;
import org.mapwright.runtime.source.DatabaseTables;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.source.ValueSetLoader;
import org.mapwright.runtime.store.Scratch;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;
import org.mapwright.runtime.value.Values;

/** Gathers all that a run needs before it starts, and names everything that is missing at once. */
public final class Preparation implements AutoCloseable {
  private final List<MapEngine> maps;
  private final Environment environment;
  private final InputFiles files;
  private final Scratch scratch;
  private final Set<String> problems = new LinkedHashSet<>();
  private final Map<Source.Table, TableReader> readers = new LinkedHashMap<>();
  private final Map<Source.Table, Supplier<TableReader>> openers = new HashMap<>();
  private final Map<String, String> parameters = new TreeMap<>();

  private @Nullable DatabaseTables databases;

  public Preparation(TargetEngine target, List<MapEngine> maps, InputFiles files, Scratch scratch) {
    this.maps = maps;
    this.environment = new Environment(target);
    this.files = files;
    this.scratch = scratch;
  }

  public Environment environment() {
    return environment;
  }

  /** Without this, as in a test, no database is read. */
  void readFrom(DatabaseTables tables) {
    databases = tables;
  }

  /** The value of each parameter. */
  public Map<String, String> parameters() {
    return parameters;
  }

  /** With {@code all}, a parameter with no value is a problem now, and not only when it is read. */
  public void setParameters(Map<String, String> settings, boolean all) {
    List<Parameter> declared = maps.stream().flatMap(map -> map.parameters().stream()).toList();
    List<String> names = declared.stream().map(Parameter::name).toList();
    for (String name : new TreeSet<>(settings.keySet())) {
      if (!names.contains(name)) {
        problems.add(
            "there is no parameter "
                + name
                + " in what this job runs"
                + Spelling.hint(name, names));
      }
    }
    for (Parameter parameter : declared) {
      String text =
          settings.containsKey(parameter.name())
              ? settings.get(parameter.name())
              : parameter.fallback();
      if (text != null || parameter.type().isOptional()) {
        set(parameter, text);
      } else if (all) {
        problems.add(
            parameter.place()
                + ": the parameter "
                + parameter.name()
                + " has no value; give it with --set "
                + parameter.name()
                + "=<"
                + parameter.type().word()
                + ">");
      }
    }
  }

  private void set(Parameter parameter, @Nullable String text) {
    DataType type = parameter.type();
    try {
      boolean absent = text == null || (text.isEmpty() && type.isOptional());
      Object value =
          absent
              ? null
              : type.fit(Format.of(type.kind(), Format.STANDARD).read(requireNonNull(text)));
      environment.set(parameter, value);
      parameters.put(parameter.name(), Values.text(value));
    } catch (Failure failure) {
      problems.add(failure.describe("parameter " + parameter.name()));
    }
  }

  /** Loads the value sets; {@code given} fills those of a test instead. */
  public void loadValueSets(Map<ValueSet, Consumer<ValueSet.Filler>> given) {
    Context context = new Context(environment);

    for (MapEngine map : maps) {
      for (ValueSet set : map.valueSets()) {
        ValueSetLoader loader = new ValueSetLoader(set, scratch, files, databases);
        Consumer<ValueSet.Filler> fill =
            given.getOrDefault(set, filler -> set.contents().accept(context.rules(map), filler));
        try {
          for (Event event : context.detached(set.name(), set.place(), () -> fill.accept(loader))) {
            problems.add(event.place() + ": " + event.type().message("en", event.arguments()));
          }
          environment.set(set, loader.finish());
        } catch (Refusal e) {
          // A run has reported a missing parameter already, and a test may not need this value set.
          String reason = String.valueOf(e.getMessage());
          if (reason.endsWith("has no value")) {
            environment.withhold(set, reason);
          } else {
            problems.add(reason);
          }
        }
      }
    }
  }

  /** {@code keys} is null in a test, where numbering starts anew. */
  public void loadKeys(@Nullable KeyFiles keys) {
    for (GeneratedKey key : generatedKeys(maps)) {
      KeyRegister register = new KeyRegister(key, scratch);
      environment.set(key, register);
      if (keys != null) {
        attempt(() -> keys.load(key, register, files));
      }
    }
  }

  public static List<GeneratedKey> generatedKeys(List<MapEngine> maps) {
    return maps.stream().flatMap(map -> map.generatedKeys().stream()).toList();
  }

  /** Finds each table's file and header. */
  public void openTables(List<ExportEngine> sources, DriftLog drift) {
    for (ExportEngine map : sources) {
      MatchRules rules = map.matching();
      for (Source source : map.sources()) {
        if (source instanceof Source.Table table) {
          openers.put(table, () -> open(table, Healing.ofSource(rules, table, drift)));
          attempt(() -> reopen(table));
        }
      }
    }
  }

  /** Opens a table, and closes the reader that it had. */
  TableReader reopen(Source.Table table) {
    TableReader reader = requireNonNull(openers.get(table)).get();
    Optional.ofNullable(readers.put(table, reader)).ifPresent(TableReader::close);
    return reader;
  }

  private TableReader open(Source.Table table, Healing healing) {
    Database database = table.database();
    if (database != null) {
      return requireNonNull(databases)
          .open(database, table.file(), InputFiles.wanted(table.columns(), healing));
    }
    return files.open(table, healing);
  }

  Map<Source.Table, TableReader> readers() {
    return readers;
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (Refusal e) {
      problems.add(e.getMessage());
    }
  }

  /** Throws a refusal with a line for each problem, if there are any. */
  public void refuseProblems() {
    if (!problems.isEmpty()) {
      throw new Refusal(String.join("\n", problems));
    }
  }

  @Override
  public void close() {
    readers.values().forEach(TableReader::close);
  }
}
