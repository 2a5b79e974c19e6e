package org.mapwright.language.ide.text;

import java.util.Comparator;
import java.util.List;

/**
 * Edits to apply, and to undo, as one. They do not overlap, and all their offsets refer to the
 * texts before the change. They are sorted by file and offset, so apply them from last to first.
 */
public record Change(String title, List<Edit> edits) {
  public Change {
    edits =
        edits.stream()
            .filter(edit -> edit.span().length() > 0 || !edit.text().isEmpty())
            .sorted(
                Comparator.<Edit, String>comparing(edit -> edit.span().file())
                    .thenComparingInt(edit -> edit.span().offset()))
            .toList();
  }

  public Change(String title, Edit... edits) {
    this(title, List.of(edits));
  }

  public List<String> files() {
    return edits.stream().map(edit -> edit.span().file()).distinct().toList();
  }

  public List<Edit> editsOf(String file) {
    return edits.stream().filter(edit -> edit.span().file().equals(file)).toList();
  }

  /** What the change makes of one file's text. */
  public String applyTo(String file, String text) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : editsOf(file)) {
      result.append(text, copied, edit.span().offset()).append(edit.text());
      copied = edit.span().end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
