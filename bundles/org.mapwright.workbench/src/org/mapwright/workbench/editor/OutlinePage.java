package org.mapwright.workbench.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.views.SearchDialog;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;
import org.mapwright.workbench.widgets.Refresher;

/** The declarations of the editor's file, in the Outline view. */
final class OutlinePage extends Page implements IContentOutlinePage {
  private final MapEditor editor;
  private @Nullable Composite frame;
  private long asked = -1;

  OutlinePage(MapEditor editor) {
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    LineTree outline =
        new LineTree(
            parent,
            target -> editor.at(0).ifPresent(place -> Navigation.open(place.project(), target)));
    frame = outline.control().getParent();

    outline.onSelect(
        target -> {
          editor.selectAndReveal(((Span) target).offset(), ((Span) target).length());
          editor.caret().ifPresent(Focus::moveTo);
        });
    Refresher<List<Line>> refresher =
        new Refresher<>(outline.control(), lines -> outline.show(lines, 1));
    Runnable refresh =
        () ->
            editor
                .at(0)
                .ifPresent(
                    place -> {
                      EditorServices services = place.project().services();
                      if (asked != services.version()) {
                        asked = services.version();
                        refresher.ask(
                            () ->
                                services.outline(place.file()).stream()
                                    .map(SearchDialog::line)
                                    .toList());
                      }
                    });
    Focus.listen(outline.control(), refresh);
    refresh.run();
  }

  @Override
  public @Nullable Control getControl() {
    return frame;
  }

  @Override
  public void setFocus() {
    requireNonNull(frame).setFocus();
  }

  @Override
  public ISelection getSelection() {
    return StructuredSelection.EMPTY;
  }

  @Override
  public void setSelection(ISelection selection) {
    // The outline moves the editor's caret, and has no selection for other parts.
  }

  @Override
  public void addSelectionChangedListener(ISelectionChangedListener listener) {
    // See setSelection.
  }

  @Override
  public void removeSelectionChangedListener(ISelectionChangedListener listener) {
    // See setSelection.
  }
}
