package org.mapwright.workbench.editor;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.source.Annotation;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.projects.Changes;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.widgets.Background;

/**
 * Offers quick fixes. Eclipse asks for them on the UI thread, so they are worked out beforehand.
 */
final class FixAssistant extends QuickAssistAssistant implements IQuickAssistProcessor {
  private final MapEditor editor;
  private List<Changes.Planned> fixes = List.of();

  FixAssistant(MapEditor editor) {
    this.editor = editor;
    setQuickAssistProcessor(this);
    setInformationControlCreator(Hover::control);
  }

  @Override
  public @Nullable String showPossibleQuickAssists() {
    editor
        .caret()
        .ifPresent(
            caret ->
                Background.ask(
                    editor.viewer().getTextWidget(),
                    () -> Changes.plan(caret.project(), services -> near(services, caret)),
                    found -> {
                      fixes = found;
                      if (found.isEmpty()) {
                        editor.tell("There is no quick fix here.", true);
                      } else {
                        super.showPossibleQuickAssists();
                      }
                    }));
    return null;
  }

  /** Those at the caret or, failing that, in its line. */
  private static List<Change> near(EditorServices services, Focus.Caret caret) {
    List<Change> exact = services.quickFixes(new Span(caret.file(), caret.offset(), 0));
    String text = services.texts().getOrDefault(caret.file(), "") + "\n";
    int start = text.lastIndexOf('\n', caret.offset() - 1) + 1;
    return exact.isEmpty()
        ? services.quickFixes(
            Span.between(caret.file(), start, Math.max(start, text.indexOf('\n', start))))
        : exact;
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    return fixes.stream().map(FixAssistant::offer).toArray(ICompletionProposal[]::new);
  }

  private static Offer offer(Changes.Planned fix) {
    return new Offer(fix.change().title(), "fix", describe(fix.change())) {
      @Override
      public void apply(IDocument document) {
        Changes.apply(fix);
      }
    };
  }

  static String describe(Change change) {
    return "In "
        + String.join(", ", change.files())
        + "\n"
        + change.edits().stream()
            .flatMap(edit -> edit.text().strip().lines())
            .map(String::strip)
            .limit(20)
            .collect(Collectors.joining("\n"));
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return true;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }
}
