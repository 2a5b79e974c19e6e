package org.mapwright.language.ide.lsp;

import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;

/** A file that a request names. */
record Document(OpenProject project, String file) {
  EditorServices services() {
    return project.services();
  }

  Lines lines() {
    return new Lines(project.text(file).orElse(""));
  }

  int offset(Position position) {
    return Places.offset(lines(), position);
  }

  Span span(Range range) {
    return Places.span(file, lines(), range);
  }

  Places places() {
    return new Places(project);
  }
}
