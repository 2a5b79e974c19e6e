package org.mapwright.workbench.editor;

import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DefaultIndentLineAutoEditStrategy;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IDocument;

/** Indents the line after an opening brace, and takes a closing brace back out. */
final class Indentation extends DefaultIndentLineAutoEditStrategy {
  private static final String STEP = "  ";

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    try {
      int start = document.getLineInformationOfOffset(command.offset).getOffset();
      String before = document.get(start, command.offset - start);
      boolean newLine = List.of(document.getLegalLineDelimiters()).contains(command.text);
      if (newLine) {
        super.customizeDocumentCommand(document, command);
        command.text += before.stripTrailing().endsWith("{") ? STEP : "";
      } else if ("}".equals(command.text) && before.isBlank() && before.endsWith(STEP)) {
        command.offset -= STEP.length();
        command.length += STEP.length();
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }
}
