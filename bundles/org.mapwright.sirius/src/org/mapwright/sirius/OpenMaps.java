package org.mapwright.sirius;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.common.CommonPlugin;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Diagram;
import org.mapwright.diagram.Diagrams;
import org.mapwright.diagram.Viewing;
import org.mapwright.diagram.tools.Tools;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.text.Change;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.value.Refusal;

/** The maps of one project in a Sirius session: their diagrams, and the edits of their texts. */
final class OpenMaps extends AdapterImpl {
  private final ResourceSet resources;
  private final String project;
  private final Path folder;
  private final EditorServices services;
  private final Map<Viewing, Picture> pictures = new HashMap<>();
  private Map<MapResource, String> followed = Map.of();
  private final Map<String, MapResource> files = new TreeMap<>();
  private @Nullable Diagrams diagrams;

  private OpenMaps(ResourceSet resources, String project) {
    this.resources = resources;
    this.project = project;
    folder =
        Path.of(
            CommonPlugin.resolve(URI.createPlatformResourceURI(project + "/", false))
                .toFileString());
    services = new EditorServices(JavaSide.NONE, EcorePlugin.INSTANCE::log);
  }

  /** Empty for an element that has been deleted. */
  static Optional<OpenMaps> of(EObject element) {
    if (!(element.eResource() instanceof MapResource file) || file.getResourceSet() == null) {
      return Optional.empty();
    }
    ResourceSet resources = file.getResourceSet();
    String project = file.getURI().segment(1);
    OpenMaps maps =
        Models.only(OpenMaps.class, resources.eAdapters()).stream()
            .filter(known -> known.project.equals(project))
            .findFirst()
            .orElseGet(() -> new OpenMaps(resources, project));
    if (maps.getTarget() == null) {
      resources.eAdapters().add(maps);
    }
    maps.follow();
    return Optional.of(maps);
  }

  static String id(EObject element) {
    return element.eResource() instanceof MapResource file
        ? file.ids().inverse().getOrDefault(element, "")
        : "";
  }

  /**
   * The project's folder says which files count, since Sirius also loads the copies that runs keep.
   * What the session holds of them goes before what is on disk.
   */
  private synchronized void follow() {
    Map<MapResource, String> now = new HashMap<>();
    for (MapResource file : Models.only(MapResource.class, resources.getResources())) {
      if (file.isLoaded()
          && file.getErrors().isEmpty()
          && file.getURI().segment(1).equals(project)) {
        now.put(file, file.text());
      }
    }
    if (now.equals(followed)) {
      return;
    }
    Map<String, String> texts = ProjectFiles.read(folder, List.of()).maps();
    files.clear();
    now.keySet().forEach(file -> files.put(path(file), file));
    files.keySet().retainAll(texts.keySet());
    Set.copyOf(services.texts().keySet()).stream()
        .filter(path -> !texts.containsKey(path))
        .forEach(services::remove);
    texts.forEach(
        (path, text) ->
            services.setText(path, files.containsKey(path) ? files.get(path).text() : text));
    followed = now;
    forget();
  }

  private static String path(MapResource file) {
    List<String> segments = file.getURI().segmentsList();
    return URI.decode(String.join("/", segments.subList(2, segments.size())));
  }

  private void forget() {
    diagrams = null;
    pictures.clear();
  }

  /** Whether an element is in one of the project's own files. */
  synchronized boolean owns(EObject element) {
    return files.containsValue(element.eResource());
  }

  /** The session's elements with these ids. */
  synchronized List<EObject> elements(Stream<String> ids) {
    return ids.distinct()
        .flatMap(
            id ->
                files.values().stream()
                    .map(file -> file.ids().get(id))
                    .filter(Objects::nonNull)
                    .limit(1))
        .toList();
  }

  /** Asks about the whole model, of which no element may escape. */
  synchronized <T> T read(T fallback, Function<Diagrams, T> question) {
    return services.read(
        fallback,
        model -> {
          if (diagrams == null) {
            diagrams = new Diagrams(model);
          }
          return question.apply(diagrams);
        });
  }

  /** With all fields, as Sirius has its own ways to collapse and to hide. */
  synchronized Picture picture(String kind, String focus) {
    Viewing viewing =
        Viewing.of(Diagram.Kind.valueOf(kind)).on(focus, true).with(Viewing.Detail.FIELDS);
    Diagram empty = new Diagram(viewing.kind(), "", List.of(), List.of(), 0);
    return pictures.computeIfAbsent(
        viewing, key -> new Picture(read(empty, all -> all.of(viewing))));
  }

  /**
   * Uses a tool, within the transaction that Sirius has opened for it.
   *
   * @throws Refusal if nothing was changed
   */
  synchronized void use(Function<Tools, Change> tool) {
    try {
      Change change = tool.apply(new Tools(services));
      for (String path : change.files()) {
        if (!files.containsKey(path)) {
          throw new Refusal(
              "this changes " + path + ", so add that file to the session's models first");
        }
      }
      for (String path : change.files()) {
        MapResource file = requireNonNull(files.get(path));
        file.setText(change.applyTo(path, file.text()));
      }
    } finally {
      // A tool may try a change out, which has parts of the model parsed anew.
      forget();
    }
  }
}
