package org.mapwright.language.ide.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CreateFile;
import org.eclipse.lsp4j.CreateFileOptions;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;

/** Turns offsets into lines and characters, for the answer to one request. */
final class Places {
  private final OpenProject project;
  private final Map<String, Lines> lines = new HashMap<>();

  Places(OpenProject project) {
    this.project = project;
  }

  /** A position beyond the end of its line, or of the text, means that end. */
  static int offset(Lines lines, Position position) {
    int line = Math.max(0, Math.min(position.getLine(), lines.count()));
    return lines.start(line)
        + Math.max(0, Math.min(position.getCharacter(), lines.end(line) - lines.start(line)));
  }

  static Span span(String file, Lines lines, Range range) {
    int start = offset(lines, range.getStart());
    return Span.between(file, start, Math.max(start, offset(lines, range.getEnd())));
  }

  Range range(Span span) {
    Lines text =
        lines.computeIfAbsent(span.file(), file -> new Lines(project.text(file).orElse("")));
    return new Range(position(text, span.offset()), position(text, span.end()));
  }

  private static Position position(Lines text, int offset) {
    int line = text.lineOf(offset);
    return new Position(line, offset - text.start(line));
  }

  Location location(Span span) {
    return new Location(project.uri(span.file()), range(span));
  }

  List<TextEdit> edits(Change change, String file) {
    return change.editsOf(file).stream()
        .map(edit -> new TextEdit(range(edit.span()), edit.text()))
        .toList();
  }

  /** In the plain form that every client knows, unless a file must be created. */
  WorkspaceEdit edit(Change change) {
    if (change.files().stream().allMatch(file -> project.text(file).isPresent())) {
      return new WorkspaceEdit(
          change.files().stream()
              .collect(Collectors.toMap(project::uri, file -> edits(change, file))));
    }
    List<Either<TextDocumentEdit, ResourceOperation>> steps = new ArrayList<>();
    for (String file : change.files()) {
      String uri = project.uri(file);
      steps.add(Either.forRight(new CreateFile(uri, new CreateFileOptions(false, true))));
      steps.add(
          Either.forLeft(
              new TextDocumentEdit(
                  new VersionedTextDocumentIdentifier(uri, null),
                  edits(change, file).stream()
                      .map(Either::<TextEdit, SnippetTextEdit>forLeft)
                      .toList())));
    }
    return new WorkspaceEdit(steps);
  }
}
