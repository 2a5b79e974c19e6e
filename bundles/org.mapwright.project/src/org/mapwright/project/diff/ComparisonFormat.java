package org.mapwright.project.diff;

/** The ways to print a comparison. */
public enum ComparisonFormat {
  TEXT,
  JSON,
  HTML;

  public String print(Comparison comparison) {
    return switch (this) {
      case TEXT -> ComparisonText.of(comparison);
      case JSON -> ComparisonJson.of(comparison);
      case HTML -> ComparisonPage.of(comparison);
    };
  }
}
