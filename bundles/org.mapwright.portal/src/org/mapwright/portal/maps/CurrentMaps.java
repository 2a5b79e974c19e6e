package org.mapwright.portal.maps;

import java.nio.file.Path;
import org.mapwright.project.Project;

/** Follows the project's files, whoever edits them. */
public final class CurrentMaps {
  private final Path folder;
  private volatile Catalogue catalogue;

  public CurrentMaps(Path folder) {
    this.folder = folder;
    this.catalogue = Catalogue.of(Project.open(folder));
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
    Project project = Project.open(folder);
    if (!project.files().equals(catalogue.files())) {
      catalogue = Catalogue.of(project);
    }
    return catalogue;
  }
}
