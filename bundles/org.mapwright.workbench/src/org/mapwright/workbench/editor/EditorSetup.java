package org.mapwright.workbench.editor;

import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;
import org.jspecify.annotations.Nullable;

/** Plugs the editor's parts into its viewer. */
final class EditorSetup extends TextSourceViewerConfiguration {
  private final MapEditor editor;
  private final Highlighting highlighting;

  EditorSetup(MapEditor editor, Highlighting highlighting) {
    super(EditorsUI.getPreferenceStore());
    this.editor = editor;
    this.highlighting = highlighting;
  }

  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    PresentationReconciler reconciler = new PresentationReconciler();
    reconciler.setDamager(highlighting, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(highlighting, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  /** The project checks its texts itself, and there is no spelling to check. */
  @Override
  public @Nullable IReconciler getReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    ContentAssistant assistant = new ContentAssistant(true);
    assistant.setContentAssistProcessor(new Completions(editor), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.enableColoredLabels(true);
    assistant.enableAutoActivation(true);
    assistant.setAutoActivationDelay(100);
    assistant.setInformationControlCreator(Hover::control);
    return assistant;
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
    return new FixAssistant(editor);
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new Hover(editor);
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {
      (source, region, several) -> DefinitionLink.at(editor, region.getOffset())
    };
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
    return new IAutoEditStrategy[] {new Indentation()};
  }

  @Override
  public String[] getDefaultPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {"// ", "//", ""};
  }
}
