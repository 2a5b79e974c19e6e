package org.mapwright.workbench.editor;

import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.text.Tokenizer;

/** A word that leads to its declaration. Where to is worked out only on the click. */
record DefinitionLink(MapEditor editor, IRegion word) implements IHyperlink {
  static IHyperlink @Nullable [] at(MapEditor editor, int offset) {
    return wordAt(editor.viewer().getDocument(), offset)
        .map(word -> new IHyperlink[] {new DefinitionLink(editor, word)})
        .orElse(null);
  }

  static Optional<IRegion> wordAt(IDocument document, int offset) {
    try {
      IRegion line = document.getLineInformationOfOffset(offset);
      int column = offset - line.getOffset();
      return Tokenizer.tokens(document.get(line.getOffset(), line.getLength())).stream()
          .filter(token -> token.isWord() && token.offset() <= column && column < token.end())
          .findFirst()
          .map(token -> new Region(line.getOffset() + token.offset(), token.text().length()));
    } catch (BadLocationException e) {
      return Optional.empty();
    }
  }

  @Override
  public IRegion getHyperlinkRegion() {
    return word;
  }

  @Override
  public String getTypeLabel() {
    return "Definition";
  }

  @Override
  public String getHyperlinkText() {
    return "Go to Definition";
  }

  @Override
  public void open() {
    editor.at(word.getOffset()).ifPresent(caret -> new EditorCommands(editor, caret).definition());
  }
}
