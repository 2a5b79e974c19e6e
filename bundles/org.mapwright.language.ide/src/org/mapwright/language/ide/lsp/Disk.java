package org.mapwright.language.ide.lsp;

import java.nio.file.Path;
import java.util.List;
import org.mapwright.language.ide.JavaSide;

/** What the server needs to know about a project's folder. */
public interface Disk {
  /** The map files that belong to the project. */
  List<Path> maps(Path folder);

  /**
   * A file's text.
   *
   * @throws Refusal if it cannot be read
   */
  String text(Path file);

  /** Whether a path from a project's folder leads to a copy that one of its runs keeps. */
  default boolean isKept(String path) {
    return false;
  }

  JavaSide java(Path folder);
}
