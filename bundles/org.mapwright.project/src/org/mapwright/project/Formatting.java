package org.mapwright.project;

import java.util.ArrayList;
import java.util.List;
import org.mapwright.language.Workspace;
import org.mapwright.language.format.MapFormatter;

/** Formats a project's maps. */
public final class Formatting {
  private Formatting() {}

  /**
   * Returns the paths of the files that are not formatted; with {@code write}, it formats them.
   *
   * @throws ModelErrors if a file has a syntax error; none is changed then
   */
  public static List<String> run(Project project, boolean write) {
    Workspace workspace = project.compilation().workspace();
    ModelErrors.throwIfAny(workspace.syntaxErrors());
    List<String> changed = new ArrayList<>();
    workspace
        .files()
        .forEach(
            (path, resource) -> {
              String formatted = MapFormatter.format(resource);
              if (!ProjectFiles.isBorrowed(path)
                  && !formatted.equals(project.files().maps().get(path))) {
                changed.add(path);
                if (write) {
                  ProjectFiles.replace(project.files().folder().resolve(path), formatted);
                }
              }
            });
    return changed;
  }
}
