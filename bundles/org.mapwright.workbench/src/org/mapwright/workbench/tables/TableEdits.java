package org.mapwright.workbench.tables;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.text.IDocument;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.handlers.IHandlerService;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.views.Views;
import org.mapwright.workbench.projects.Changes;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Icons;

/** Makes a view's edits in the maps' text, and lets Undo, Redo and Save work from that view. */
public final class TableEdits {
  private final Banner banner;
  private final Runnable renew;
  private final Deque<IDocument> done = new ArrayDeque<>();
  private final Deque<IDocument> undone = new ArrayDeque<>();

  public TableEdits(IViewSite site, Banner banner, Runnable renew) {
    this.renew = renew;
    this.banner = banner;
    IHandlerService handlers = site.getService(IHandlerService.class);
    Action undo = Icons.action("Undo", "undo", () -> step(done, undone, true));
    Action redo = Icons.action("Redo", "redo", () -> step(undone, done, false));
    handlers.activateHandler(IWorkbenchCommandConstants.EDIT_UNDO, new ActionHandler(undo));
    handlers.activateHandler(IWorkbenchCommandConstants.EDIT_REDO, new ActionHandler(redo));
    handlers.activateHandler(
        IWorkbenchCommandConstants.FILE_SAVE,
        new ActionHandler(
            Icons.action("Save", "save", () -> site.getPage().saveAllEditors(false))));
    site.getActionBars().getToolBarManager().add(undo);
    site.getActionBars().getToolBarManager().add(redo);
  }

  void make(MapProject project, Function<Views, Change> edit) {
    make(project, edit, () -> {}, banner::complain);
  }

  void make(
      MapProject project, Function<Views, Change> edit, Runnable made, Consumer<String> refused) {
    change(project, edit.compose(EditorServices::views), made, refused);
  }

  public void change(
      MapProject project,
      Function<EditorServices, Change> edit,
      Runnable made,
      Consumer<String> refused) {
    Changes.make(
        project,
        edit,
        document -> {
          done.push(document);
          undone.clear();
          renew.run();
          made.run();
        },
        refused);
  }

  private void step(Deque<IDocument> from, Deque<IDocument> to, boolean back) {
    IDocument document = from.poll();
    IDocumentUndoManager history =
        document == null ? null : DocumentUndoManagerRegistry.getDocumentUndoManager(document);
    if (history == null) {
      banner.hint("There is nothing to " + (back ? "undo." : "redo."));
      return;
    }
    try {
      if (back) {
        history.undo();
      } else {
        history.redo();
      }
      to.push(document);
      renew.run();
    } catch (org.eclipse.core.commands.ExecutionException e) {
      banner.complain(Background.explain(e));
    }
  }
}
