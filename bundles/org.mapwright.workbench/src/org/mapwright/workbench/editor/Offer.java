package org.mapwright.workbench.editor;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.widgets.Icons;

/** An entry of a popup in the editor. */
abstract class Offer implements ICompletionProposal {
  private final String label;
  private final String icon;
  private final String details;

  Offer(String label, String icon, String details) {
    this.label = label;
    this.icon = icon;
    this.details = details;
  }

  @Override
  public String getDisplayString() {
    return label;
  }

  @Override
  public @Nullable Image getImage() {
    return Icons.image(icon);
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return details.isEmpty() ? null : details;
  }

  @Override
  public @Nullable Point getSelection(IDocument document) {
    return null;
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }
}
