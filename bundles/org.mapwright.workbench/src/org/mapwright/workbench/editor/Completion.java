package org.mapwright.workbench.editor;

import java.util.Locale;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.assist.Snippet;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Icons;

/** Inserts one proposal, and lets Tab step through its fields. */
final class Completion extends Offer
    implements ICompletionProposalExtension2, ICompletionProposalExtension6 {
  private final Proposal proposal;

  /** Where the caret was; more may have been typed since. */
  private final int asked;

  private @Nullable Point selection;

  Completion(Proposal proposal, int asked) {
    super(
        proposal.label(),
        Icons.of(proposal.role()),
        proposal.documentation().isEmpty()
            ? ""
            : proposal.label() + " " + proposal.detail() + "\n" + proposal.documentation());
    this.proposal = proposal;
    this.asked = asked;
  }

  @Override
  public StyledString getStyledDisplayString() {
    return new StyledString(proposal.label())
        .append("  " + proposal.detail(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    int start = proposal.replaces().offset();
    try {
      return offset == asked
          || offset >= start
              && proposal
                  .label()
                  .toLowerCase(Locale.ROOT)
                  .contains(document.get(start, offset - start).toLowerCase(Locale.ROOT));
    } catch (BadLocationException e) {
      return false;
    }
  }

  @Override
  public void apply(IDocument document) {
    try {
      insert(document, asked);
    } catch (BadLocationException e) {
      Background.log(e);
    }
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
    try {
      Snippet snippet = insert(viewer.getDocument(), offset);
      if (!snippet.fields().isEmpty()) {
        stepThrough(viewer, snippet);
      }
    } catch (BadLocationException e) {
      Background.log(e);
    }
  }

  private Snippet insert(IDocument document, int caret) throws BadLocationException {
    int start = proposal.replaces().offset();
    int lineStart = document.getLineInformationOfOffset(start).getOffset();
    String indentation = document.get(lineStart, start - lineStart).replaceFirst("\\S.*", "");
    Snippet snippet =
        proposal.snippet().indented(TextUtilities.getDefaultLineDelimiter(document), indentation);
    document.replace(start, proposal.replaces().length() + caret - asked, snippet.text());
    selection = new Point(start + snippet.text().length(), 0);
    return snippet;
  }

  private void stepThrough(ITextViewer viewer, Snippet snippet) throws BadLocationException {
    int start = proposal.replaces().offset();
    LinkedModeModel model = new LinkedModeModel();
    for (Snippet.Field field : snippet.fields()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      group.addPosition(
          new LinkedPosition(viewer.getDocument(), start + field.offset(), field.length()));
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI steps = new EditorLinkedModeUI(model, viewer);
    steps.setExitPosition(viewer, start + snippet.text().length(), 0, Integer.MAX_VALUE);
    steps.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    steps.enter();
    selection =
        new Point(steps.getSelectedRegion().getOffset(), steps.getSelectedRegion().getLength());
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return selection;
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {
    // Nothing is previewed in the text.
  }

  @Override
  public void unselected(ITextViewer viewer) {
    // Nothing is previewed in the text.
  }
}
