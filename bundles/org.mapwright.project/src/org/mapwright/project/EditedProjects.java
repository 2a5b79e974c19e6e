package org.mapwright.project;

import java.nio.file.Path;
import java.util.List;
import org.mapwright.language.ide.JavaSide;
import org.mapwright.language.ide.lsp.Disk;
import org.mapwright.project.runs.RunArchive;

/** Lets the language server see a project's folder as the commands do. */
public final class EditedProjects implements Disk {
  @Override
  public List<Path> maps(Path folder) {
    return ProjectFiles.find(folder, ".mw");
  }

  @Override
  public String text(Path file) {
    return ProjectFiles.text(file);
  }

  @Override
  public boolean isKept(String path) {
    return RunArchive.holds(path);
  }

  @Override
  public JavaSide java(Path folder) {
    return new EditedJava(folder);
  }
}
