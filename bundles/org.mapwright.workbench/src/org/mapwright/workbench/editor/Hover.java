package org.mapwright.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.widgets.Background;

/**
 * Shows the problems and the documentation of what is under the mouse. Called off the UI thread.
 */
public final class Hover implements ITextHover, ITextHoverExtension {
  private final MapEditor editor;

  public Hover(MapEditor editor) {
    this.editor = editor;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return DefinitionLink.wordAt(viewer.getDocument(), offset).orElse(new Region(offset, 0));
  }

  @Override
  @SuppressWarnings("deprecation") // Its successor is optional, and this is not.
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    List<String> parts = new ArrayList<>();
    editor
        .at(region.getOffset())
        .flatMap(
            caret ->
                Background.await(
                    () -> caret.project().services().hover(caret.file(), caret.offset())))
        .ifPresent(
            name ->
                parts.addAll(
                    List.of(name.declaration() + "\n" + name.place(), name.documentation())));
    if (((ISourceViewer) viewer).getAnnotationModel() instanceof IAnnotationModelExtension2 model) {
      model
          .getAnnotationIterator(region.getOffset(), Math.max(1, region.getLength()), true, true)
          .forEachRemaining(
              annotation -> {
                if (annotation instanceof MarkerAnnotation && annotation.getText() != null) {
                  parts.add(0, annotation.getText().replaceFirst(" — ", "\n"));
                }
              });
    }
    String text =
        parts.stream().filter(part -> !part.isEmpty()).collect(Collectors.joining("\n\n"));
    return text.isEmpty() ? null : text;
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return Hover::control;
  }

  /** Plain text with its first line in bold: nothing in a user's comment is taken for markup. */
  static IInformationControl control(Shell parent) {
    return new DefaultInformationControl(parent, (String) null, null) {
      @Override
      public void setInformation(String content) {
        super.setInformation(content);
        StyledText text = find(getShell()).orElseThrow();
        text.setWordWrap(true);
        text.setMargins(8, 6, 8, 6);
        text.setStyleRange(new StyleRange(0, text.getLine(0).length(), null, null, SWT.BOLD));
      }
    };
  }

  private static Optional<StyledText> find(Control control) {
    if (control instanceof StyledText text) {
      return Optional.of(text);
    }
    return control instanceof Composite parent
        ? Stream.of(parent.getChildren()).flatMap(child -> find(child).stream()).findFirst()
        : Optional.empty();
  }
}
