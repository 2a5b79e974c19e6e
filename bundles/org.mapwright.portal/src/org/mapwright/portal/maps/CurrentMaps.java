package org.mapwright.portal.maps;

import java.nio.file.Path;
import java.util.List;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;

/** Follows the project's files, whoever edits them. */
public final class CurrentMaps {
  private final Path folder;
  private final List<Path> borrowed;
  private volatile Catalogue catalogue;

  public CurrentMaps(Path folder, List<Path> borrowed) {
    this.folder = folder;
    this.borrowed = borrowed;
    this.catalogue = Catalogue.of(open());
  }

  /** The project as its files are now. */
  public Project open() {
    return new Project(ProjectFiles.read(folder, borrowed));
  }

  public Path folder() {
    return folder;
  }

  /** As of the last {@link #refresh}; this never waits. */
  public Catalogue get() {
    return catalogue;
  }

  /** Reads the files, and checks them again if they have changed. */
  public synchronized Catalogue refresh() {
    Project project = open();
    if (!project.files().equals(catalogue.files())) {
      catalogue = Catalogue.of(project);
    }
    return catalogue;
  }
}
