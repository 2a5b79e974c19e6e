package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Database;
import org.mapwright.model.Job;
import org.mapwright.model.MapFile;
import org.mapwright.model.MapPart;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Store;
import org.mapwright.model.TargetMap;
import org.mapwright.model.TopLevel;

/** The maps and jobs of a project. */
public final class Maps {
  private final Map<MapPart, WholeMap> byPart = new HashMap<>();
  private final Map<String, WholeMap> targets = new LinkedHashMap<>();
  private final Map<String, WholeMap> sources = new LinkedHashMap<>();
  private final Map<String, Store> stores = new LinkedHashMap<>();
  private final List<Job> jobs = new ArrayList<>();
  private final List<Database> databases;

  Maps(ResourceSet resources) {
    List<TopLevel> elements =
        resources.getResources().stream()
            .sorted(Excerpt.ORDER)
            .flatMap(resource -> Models.only(MapFile.class, resource.getContents()).stream())
            .flatMap(file -> file.getElements().stream())
            .toList();
    jobs.addAll(Models.only(Job.class, elements));
    databases = Models.only(Database.class, elements);
    List<WholeMap> published = new ArrayList<>();
    for (MapPart part : Models.only(MapPart.class, elements)) {
      WholeMap whole;
      if (part instanceof TargetMap target && target.isPublished()) {
        whole = new WholeMap();
        published.add(whole);
      } else if (part instanceof Store store) {
        whole = new WholeMap();
        stores.putIfAbsent(store.getName(), store);
      } else {
        whole =
            (part instanceof TargetMap ? targets : sources)
                .computeIfAbsent(part.getName(), name -> new WholeMap());
      }
      whole.add(part);
      byPart.put(part, whole);
    }
    published.forEach(whole -> targets.putIfAbsent(whole.name(), whole));
  }

  /** The map that holds an element; null in a job and in the library. */
  public @Nullable WholeMap find(EObject element) {
    return byPart.get(EcoreUtil2.getContainerOfType(element, MapPart.class));
  }

  public WholeMap of(EObject element) {
    return requireNonNull(find(element));
  }

  /** A Target Map itself, or the one that a Source Map is for; null if that is unknown. */
  public @Nullable WholeMap targetOf(WholeMap map) {
    return map.first() instanceof SourceMap source
        ? (Models.resolved(source.getTarget()) ? find(source.getTarget()) : null)
        : map;
  }

  /** A published map is among these only if the full one is absent. */
  public Collection<WholeMap> targets() {
    return targets.values();
  }

  public Collection<WholeMap> sources() {
    return sources.values();
  }

  public List<WholeMap> sourcesFor(WholeMap target) {
    return sources().stream().filter(source -> targetOf(source) == target).toList();
  }

  public List<WholeMap> all() {
    return Stream.concat(targets().stream(), sources().stream()).toList();
  }

  public List<Database> databases() {
    return databases;
  }

  /** By their names. A store has declarations as a map does, and is none of {@link #all}. */
  public Map<String, Store> stores() {
    return stores;
  }

  public List<Job> jobs() {
    return jobs;
  }

  /** The Source Maps that a job runs. */
  public List<WholeMap> sourcesOf(Job job) {
    return job.getSources().stream().filter(Models::resolved).map(this::of).toList();
  }
}
