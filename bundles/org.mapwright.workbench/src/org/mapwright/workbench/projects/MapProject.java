package org.mapwright.workbench.projects;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.mapwright.language.ide.BackgroundCheck;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.project.EditedJava;
import org.mapwright.project.ProjectFiles;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.widgets.Background;

/** An Eclipse project of maps, with the editor services that know its texts, saved or not. */
public final class MapProject {
  private static final Map<IProject, MapProject> ALL = new ConcurrentHashMap<>();

  static {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> forget(event.getResource()),
            IResourceChangeEvent.PRE_CLOSE | IResourceChangeEvent.PRE_DELETE);
  }

  private final IProject resource;
  private final Path folder;
  private final EditorServices services;
  private final Markers markers;
  private final BackgroundCheck check;

  /** How many editors hold each file. What they hold counts, and not what is on disk. */
  private final Map<String, Integer> edited = new HashMap<>();

  private volatile boolean loaded;

  private MapProject(IProject resource) {
    this.resource = resource;
    this.folder = resource.getLocation().toPath();
    this.services = new EditorServices(new EditedJava(folder), Background::log);
    this.markers = new Markers(resource);
    this.check = new BackgroundCheck(services, this::checked);
  }

  public static MapProject of(IProject resource) {
    // One that was asked for while its project was being removed outlives it, under the same name.
    MapProject known = ALL.get(resource);
    if (known != null && resource.isAccessible() && !known.isOpen()) {
      forget(resource);
    }
    return ALL.computeIfAbsent(
        resource,
        key -> {
          MapProject project = new MapProject(key);
          Background.run(project::reload);
          return project;
        });
  }

  private static void forget(IResource resource) {
    MapProject gone = ALL.remove(resource.getProject());
    if (gone != null) {
      gone.check.close();
      Background.onUi(() -> Focus.leave(gone));
    }
  }

  /** Whether the workspace still has this folder open as this project. */
  boolean isOpen() {
    IPath location = resource.getLocation();
    return resource.isAccessible() && location != null && folder.equals(location.toPath());
  }

  public IProject resource() {
    return resource;
  }

  public Path folder() {
    return folder;
  }

  public EditorServices services() {
    return services;
  }

  /** A text with the project's own folder left out of the paths in it. */
  public String shorten(String text) {
    return text.replace(folder + File.separator, "");
  }

  /** Follows an editor's document until the result is run. */
  public Runnable follow(String file, IDocument document) {
    IDocumentListener listener = onChange(event -> typed(file, document.get()));
    synchronized (edited) {
      edited.merge(file, 1, Integer::sum);
    }
    document.addPrenotifiedDocumentListener(listener);
    typed(file, document.get());
    return () -> {
      document.removePrenotifiedDocumentListener(listener);
      synchronized (edited) {
        edited.computeIfPresent(file, (key, count) -> count == 1 ? null : count - 1);
      }
      Background.run(this::reload);
    };
  }

  public static IDocumentListener onChange(Consumer<DocumentEvent> action) {
    return new IDocumentListener() {
      @Override
      public void documentAboutToBeChanged(DocumentEvent event) {
        // Only the outcome matters.
      }

      @Override
      public void documentChanged(DocumentEvent event) {
        action.accept(event);
      }
    };
  }

  private void typed(String file, String text) {
    if (RunArchive.holds(file)) {
      return; // The copy that a run keeps of a map is no part of the project.
    }
    services.setText(file, text);
    if (loaded) {
      check.request();
    }
  }

  /** Reads the files, and has them checked. Empty, with a marker, if they cannot be read. */
  synchronized Optional<ProjectFiles> reload() {
    Optional<ProjectFiles> files = Optional.empty();
    try {
      files = Optional.of(ProjectFiles.read(folder, List.of()));
      markers.showTrouble("");
    } catch (Refusal e) {
      markers.showTrouble(shorten(Background.explain(e)));
    }
    Map<String, String> saved = files.map(ProjectFiles::maps).orElseGet(this::survivors);
    synchronized (edited) {
      List.copyOf(services.texts().keySet()).stream()
          .filter(file -> !saved.containsKey(file) && !edited.containsKey(file))
          .forEach(services::remove);
      saved.keySet().stream()
          .filter(file -> !edited.containsKey(file))
          .forEach(file -> services.setText(file, requireNonNull(saved.get(file))));
    }
    loaded = true;
    check.request();
    return files;
  }

  private Map<String, String> survivors() {
    Map<String, String> texts = new HashMap<>(services.texts());
    texts.keySet().removeIf(file -> !Files.exists(folder.resolve(file)));
    return texts;
  }

  Markers markers() {
    return markers;
  }

  private void checked(Map<String, List<Marker>> findings) {
    markers.show(findings);
    Background.onUi(Focus::announce);
  }

  /** Lets Eclipse see what was written behind its back. Not for the UI thread. */
  public void refresh() {
    try {
      resource.refreshLocal(IResource.DEPTH_INFINITE, null);
    } catch (CoreException e) {
      Background.log(e);
    }
  }
}
