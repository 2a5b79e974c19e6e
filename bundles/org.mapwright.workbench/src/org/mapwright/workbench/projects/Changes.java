package org.mapwright.workbench.projects;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.workbench.widgets.Background;

/** Makes the edits that the editor services work out, in editors, so that they can be undone. */
public final class Changes {
  private Changes() {}

  /** A change, and the version of the texts that its offsets refer to. */
  public record Planned(MapProject project, long version, Change change) {}

  /** Not for the UI thread. */
  public static List<Planned> plan(
      MapProject project, Function<EditorServices, List<Change>> question) {
    long version = project.services().version();
    return question.apply(project.services()).stream()
        .map(change -> new Planned(project, version, change))
        .toList();
  }

  /**
   * Works a change out in the background, and makes it. {@code done} gets the last document edited.
   */
  public static void make(
      MapProject project,
      Function<EditorServices, Change> question,
      Consumer<IDocument> done,
      Consumer<String> refused) {
    Background.ask(
        Navigation.shell(),
        () -> plan(project, question.andThen(List::of)).get(0),
        planned -> {
          if (isStale(planned)) {
            refused.accept("The text changed meanwhile, so nothing was done. Try again.");
          } else {
            apply(planned).ifPresent(done);
          }
        },
        refused);
  }

  private static boolean isStale(Planned planned) {
    return planned.version() != planned.project().services().version();
  }

  /** Does nothing if a text has changed since the plan was made. */
  public static Optional<IDocument> apply(Planned planned) {
    Change change = planned.change();
    Map<String, IDocument> documents = new LinkedHashMap<>();
    IEditorPart before = Navigation.page().getActiveEditor();
    try {
      for (String file : change.files()) {
        create(planned.project().resource().getFile(file));
        Navigation.editor(planned.project(), file, false)
            .filter(editor -> ((ITextEditorExtension2) editor).validateEditorInputState())
            .ifPresent(editor -> documents.put(file, Navigation.document(editor)));
      }
      if (isStale(planned) || documents.size() < change.files().size()) {
        return Optional.empty();
      }
      if (documents.size() > 1) {
        Navigation.page().bringToTop(before);
      }
      perform(change, documents);
      if (documents.size() == 1 && change.edits().size() == 1) {
        reveal(planned.project(), change.edits().get(0));
      }
    } catch (CoreException e) {
      MessageDialog.openError(Navigation.shell(), change.title(), e.getMessage());
    }
    return documents.values().stream().reduce((first, second) -> second);
  }

  private static void reveal(MapProject project, Edit edit) {
    Navigation.editor(project, edit.span().file(), false)
        .ifPresent(
            editor ->
                editor.selectAndReveal(
                    edit.span().offset() + edit.text().stripTrailing().length(), 0));
  }

  /** As a refactoring, so that Undo in any of the files takes all of it back. */
  private static void perform(Change change, Map<String, IDocument> documents)
      throws CoreException {
    CompositeChange all = new CompositeChange(change.title());
    documents.forEach(
        (file, document) -> {
          DocumentChange one = new DocumentChange(change.title(), document);
          one.setEdit(new MultiTextEdit());
          change
              .editsOf(file)
              .forEach(
                  edit ->
                      one.addEdit(
                          new ReplaceEdit(
                              edit.span().offset(), edit.span().length(), edit.text())));
          all.add(one);
        });
    IProgressMonitor monitor = new NullProgressMonitor();
    all.initializeValidationData(monitor);
    PerformChangeOperation operation = new PerformChangeOperation(all);
    if (documents.size() > 1) {
      operation.setUndoManager(RefactoringCore.getUndoManager(), change.title());
    }
    operation.setSchedulingRule(null);
    operation.run(monitor);
  }

  private static void create(IResource resource) throws CoreException {
    if (!resource.exists()) {
      resource.refreshLocal(IResource.DEPTH_ZERO, null);
    }
    if (!resource.exists()) {
      create(resource.getParent());
      if (resource instanceof IFile file) {
        file.create(new byte[0], IResource.NONE, null);
      } else if (resource instanceof IFolder folder) {
        folder.create(false, true, null);
      }
    }
  }
}
