package org.mapwright.workbench.projects;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.mapwright.language.Finding;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.workbench.widgets.Background;

/** Puts a project's findings into the Problems view and the editors' margins. */
public final class Markers {
  public static final String PROBLEM = "org.mapwright.workbench.problem";
  private static final String FILE_PROBLEM = "org.mapwright.workbench.fileProblem";

  /** More would slow the editor down, and nobody reads them. */
  private static final int MOST_PER_FILE = 200;

  private final IProject project;
  private final Map<IResource, List<Map<String, Object>>> shown = new ConcurrentHashMap<>();

  Markers(IProject project) {
    this.project = project;
  }

  void show(Map<String, List<Marker>> findings) {
    write(
        monitor -> {
          for (Map.Entry<String, List<Marker>> file : findings.entrySet()) {
            replace(
                project.getFile(file.getKey()),
                file.getValue().stream()
                    .sorted(Comparator.comparing(marker -> !marker.finding().error()))
                    .limit(MOST_PER_FILE)
                    .map(Markers::attributes)
                    .toList());
          }
        });
  }

  /** What keeps the project from being read; empty for nothing. */
  void showTrouble(String message) {
    write(
        monitor ->
            replace(
                project,
                message.isEmpty()
                    ? List.of()
                    : List.of(
                        Map.of(
                            IMarker.MESSAGE, message, IMarker.SEVERITY, IMarker.SEVERITY_ERROR))));
  }

  /** The errors in hand-written Java, which only the builder finds. */
  void showJava(List<Finding> findings) {
    write(
        monitor -> {
          project.deleteMarkers(FILE_PROBLEM, false, IResource.DEPTH_INFINITE);
          for (Finding finding : findings) {
            IFile file = project.getFile(finding.file());
            (file.exists() ? file : project).createMarker(FILE_PROBLEM, attributes(finding));
          }
        });
  }

  private void replace(IResource resource, List<Map<String, Object>> markers) throws CoreException {
    if (!resource.exists()) {
      return;
    }
    boolean same = markers.equals(shown.put(resource, markers));
    if (!same
        || resource.findMarkers(PROBLEM, false, IResource.DEPTH_ZERO).length != markers.size()) {
      resource.deleteMarkers(PROBLEM, false, IResource.DEPTH_ZERO);
      for (Map<String, Object> attributes : markers) {
        resource.createMarker(PROBLEM, attributes);
      }
    }
  }

  private static Map<String, Object> attributes(Marker marker) {
    Map<String, Object> attributes = attributes(marker.finding());
    attributes.put(IMarker.CHAR_START, marker.span().offset());
    attributes.put(IMarker.CHAR_END, marker.span().end());
    return attributes;
  }

  private static Map<String, Object> attributes(Finding finding) {
    return new HashMap<>(
        Map.of(
            IMarker.MESSAGE, sentence(finding),
            IMarker.SEVERITY, finding.error() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING,
            IMarker.LINE_NUMBER, finding.line()));
  }

  /** The message, and what to do about it. */
  public static String sentence(Finding finding) {
    return finding.message() + (finding.help().isEmpty() ? "" : " — " + finding.help());
  }

  private void write(ICoreRunnable change) {
    try {
      if (project.isAccessible()) {
        project.getWorkspace().run(change, null, IWorkspace.AVOID_UPDATE, null);
      }
    } catch (CoreException e) {
      if (e.getStatus().getCode() != IResourceStatus.RESOURCE_NOT_FOUND && project.isAccessible()) {
        Background.log(e);
      }
    }
  }
}
