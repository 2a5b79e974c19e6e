package org.mapwright.workbench.projects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.mapwright.project.ProjectFiles;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.widgets.Background;

/** Brings folders of maps into the workspace, where they lie. */
public final class Folders {
  private Folders() {}

  /**
   * The project of a folder, created if need be. Not for the UI thread.
   *
   * @throws Refusal if the folder has no maps
   */
  public static MapProject open(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        throw new Refusal(folder + " is not a folder; a project is a folder of .mw files");
      }
      IPath location = IPath.fromPath(folder.toRealPath());
      IWorkspace workspace = ResourcesPlugin.getWorkspace();
      IProject project =
          Stream.of(workspace.getRoot().getProjects())
              .filter(known -> location.equals(known.getLocation()))
              .findFirst()
              .orElseGet(() -> unused(workspace.getRoot(), location.lastSegment()));
      workspace.run(monitor -> open(project, location), null);
      return MapProject.of(project);
    } catch (CoreException e) {
      throw new Refusal("cannot open " + folder + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw Refusal.of("cannot open " + folder, e);
    }
  }

  private static IProject unused(IWorkspaceRoot root, String name) {
    IProject project = root.getProject(name);
    for (int number = 2; project.exists(); number++) {
      project = root.getProject(name + " (" + number + ")");
    }
    return project;
  }

  private static void open(IProject project, IPath location) throws CoreException {
    if (project.exists() && !Files.exists(location.append(".project").toPath())) {
      project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT, null);
    }
    if (!project.exists()) {
      IProjectDescription description =
          project.getWorkspace().newProjectDescription(project.getName());
      description.setLocation(location);
      project.create(description, null);
    }
    project.open(null);
    project.refreshLocal(IResource.DEPTH_INFINITE, null);
    if (!project.hasNature(Nature.ID)) {
      IProjectDescription description = project.getDescription();
      description.setNatureIds(
          Stream.concat(Stream.of(description.getNatureIds()), Stream.of(Nature.ID))
              .toArray(String[]::new));
      project.setDescription(description, null);
    }
  }

  /** Opens a folder, and shows its Target Map. */
  public static void show(Shell shell, Path folder, Runnable opened) {
    Background.ask(
        shell,
        () -> {
          String first = firstMap(ProjectFiles.read(folder, List.of()));
          return new Focus.Caret(open(folder), first, 0);
        },
        start -> {
          Focus.enter(start.project());
          Navigation.open(start.project(), start.project().folder().resolve(start.file()));
          opened.run();
          Navigation.reveal(start.project().resource().getFile(start.file()));
        });
  }

  private static String firstMap(ProjectFiles files) {
    return files.maps().keySet().stream()
        .min(Comparator.comparing(file -> !file.contains("target")))
        .orElseThrow();
  }

  /** Takes a project out of the workspace, and leaves its files. */
  public static void remove(IProject project) {
    Job.create(
            "Remove " + project.getName(),
            (ICoreRunnable)
                monitor -> project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT, monitor))
        .schedule();
  }

  /** The open projects of maps. */
  public static List<IProject> all() {
    return Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
        .filter(Folders::hasMaps)
        .toList();
  }

  public static boolean hasMaps(IProject project) {
    try {
      return project.isAccessible() && project.hasNature(Nature.ID);
    } catch (CoreException closedMeanwhile) {
      return false;
    }
  }
}
