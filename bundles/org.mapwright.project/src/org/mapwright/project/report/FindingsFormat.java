package org.mapwright.project.report;

import java.util.List;
import java.util.function.Function;
import org.mapwright.language.Finding;
import org.mapwright.project.ProjectFiles;

/** The ways to print a project's findings. */
public enum FindingsFormat {
  TEXT,
  JSON,
  SARIF,
  JUNIT;

  /**
   * Prints the findings, each with its file's path from the current folder.
   *
   * @param strict whether warnings count as failures
   */
  public String print(List<Finding> findings, ProjectFiles project, boolean strict) {
    Function<String, String> paths =
        file -> project.folder().resolve(file).normalize().toString().replace('\\', '/');
    return switch (this) {
      case TEXT -> FindingsText.print(findings, paths);
      case JSON -> FindingsJson.plain(findings, paths);
      case SARIF -> FindingsJson.sarif(findings, paths);
      case JUNIT -> JUnitXml.ofFindings(findings, project.maps().keySet(), paths, strict);
    };
  }
}
