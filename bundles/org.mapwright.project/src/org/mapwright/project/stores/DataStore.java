package org.mapwright.project.stores;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Maps;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.MapPart;
import org.mapwright.model.Route;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Store;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TargetMap;

/**
 * A place with tables, and the map or store that declares them.
 *
 * @param wantsAllTables false for a database of which a map just reads some tables
 * @param structures for a destination, the real name of each structure that is delivered there
 */
record DataStore(
    String name,
    Scan scan,
    boolean isAutomatic,
    boolean wantsAllTables,
    Holder holder,
    Map<String, String> structures) {

  /** Finds a map or a store by its name, in a model that may have been edited since. */
  record Holder(Class<? extends MapPart> sort, String name) {
    static Holder of(MapPart part) {
      return new Holder(
          part instanceof Store
              ? Store.class
              : part instanceof TargetMap ? TargetMap.class : SourceMap.class,
          part.getName());
    }

    WholeMap in(Analysis analysis) {
      Maps maps = analysis.maps();
      return Stream.concat(maps.all().stream(), maps.stores().values().stream().map(maps::of))
          .filter(map -> sort.isInstance(map.first()) && name.equals(map.name()))
          .findFirst()
          .orElseThrow();
    }
  }

  /**
   * The stores that the project declares, and then those that its jobs and tables imply.
   *
   * @param input null, or the folder that stands in for each job's
   */
  static List<DataStore> all(Analysis analysis, Path project, @Nullable Path input) {
    Maps maps = analysis.maps();
    List<DataStore> all = new ArrayList<>();
    maps.stores().values().forEach(store -> all.add(declared(store, analysis, project)));
    for (WholeMap map : maps.sources()) {
      List<Table> tables = map.all(Table.class);
      Path folder = input == null ? inputOf(map, maps, project) : input.toAbsolutePath();
      if (tables.isEmpty() || tables.stream().anyMatch(table -> table.getDatabase() == null)) {
        imply(all, new FileScan(project, folder), map, Map.of());
      }
      tables.stream()
          .map(Table::getDatabase)
          .filter(Models::resolved)
          .forEach(database -> imply(all, new DatabaseScan(database, project), map, Map.of()));
    }
    for (WholeMap map : maps.targets()) {
      for (org.mapwright.model.Database database : maps.databases()) {
        Map<String, String> delivered = delivered(map, database, analysis);
        if (!delivered.isEmpty()) {
          imply(all, new DatabaseScan(database, project), map, delivered);
        }
      }
    }
    return all;
  }

  private static DataStore declared(Store store, Analysis analysis, Path project) {
    MapPart part = store.getMap() == null ? store : store.getMap();
    WholeMap map = analysis.maps().of(part);
    Map<String, String> structures = new LinkedHashMap<>();
    map.all(Structure.class).forEach(it -> structures.put(it.getName(), it.getName()));
    if (store.getDatabase() != null) {
      structures.putAll(delivered(map, store.getDatabase(), analysis));
    }
    return new DataStore(
        store.getName(),
        Scan.of(store, project),
        store.isAutomatic(),
        true,
        Holder.of(part),
        structures);
  }

  private static void imply(
      List<DataStore> all, Scan scan, WholeMap map, Map<String, String> structures) {
    Holder holder = Holder.of(map.first());
    if (all.stream()
        .noneMatch(it -> it.holder.equals(holder) && it.scan.place().equals(scan.place()))) {
      all.add(new DataStore(map.name(), scan, false, scan instanceof FileScan, holder, structures));
    }
  }

  /** The input of the first job that runs the map, and whose folder is there. */
  private static Path inputOf(WholeMap map, Maps maps, Path project) {
    return maps.jobs().stream()
        .filter(job -> maps.sourcesOf(job).contains(map))
        .map(job -> Path.of(Jobs.input(job)))
        .min(Comparator.comparing(folder -> !Files.exists(project.resolve(folder))))
        .orElse(Path.of("in"));
  }

  private static Map<String, String> delivered(
      WholeMap target, org.mapwright.model.Database database, Analysis analysis) {
    Map<String, String> names = new LinkedHashMap<>();
    analysis.maps().jobs().stream()
        .filter(job -> analysis.jobs().target(job) == target)
        .flatMap(job -> job.getDestinations().stream())
        .filter(destination -> destination.getDatabase() == database)
        .forEach(
            destination -> {
              if (destination.getRoutes().isEmpty() || destination.isOthers()) {
                target.all(Structure.class).forEach(it -> names.put(it.getName(), it.getName()));
              }
              for (Route route : destination.getRoutes()) {
                String name = route.getStructure().getName();
                names.put(name, Objects.toString(route.getAlias(), name));
                names.keySet().removeIf(it -> route.isProcedure() && it.equals(name));
              }
            });
    return names;
  }
}
