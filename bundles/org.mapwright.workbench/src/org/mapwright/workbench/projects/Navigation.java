package org.mapwright.workbench.projects;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.eclipse.ui.texteditor.ITextEditor;
import org.mapwright.language.ide.text.Span;
import org.mapwright.runtime.engine.Place;

/** Opens editors and views. UI thread only. */
public final class Navigation {
  /** A text editor reads a file whole, on the UI thread. */
  private static final long LARGEST_FILE = 20L << 20;

  private Navigation() {}

  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    return Objects.requireNonNullElseGet(
            workbench.getActiveWorkbenchWindow(), () -> workbench.getWorkbenchWindows()[0])
        .getActivePage();
  }

  public static Shell shell() {
    return page().getWorkbenchWindow().getShell();
  }

  /** Brings a view to the front. */
  public static IViewPart view(String id) {
    try {
      IViewPart view = page().showView(id, null, IWorkbenchPage.VIEW_VISIBLE);
      // That leaves a view behind the active one.
      page().bringToTop(view);
      return view;
    } catch (PartInitException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Goes to a {@link Span}, a {@link Place} or a {@link Path} of the project that is in focus. */
  public static void open(Object target) {
    Focus.project().ifPresent(project -> open(project, target));
  }

  public static void open(MapProject project, Object target) {
    if (target instanceof Span span) {
      editor(project, span.file(), true)
          .ifPresent(editor -> editor.selectAndReveal(span.offset(), span.length()));
    } else if (target instanceof Place place) {
      editor(project, place.file(), true).ifPresent(editor -> selectLine(editor, place.line()));
    } else if (target instanceof Path path) {
      editor(project, path.toString(), true);
    }
  }

  private static void selectLine(ITextEditor editor, int number) {
    IDocument document = document(editor);
    try {
      IRegion line =
          document.getLineInformation(
              Math.max(0, Math.min(number, document.getNumberOfLines()) - 1));
      int length = document.get(line.getOffset(), line.getLength()).stripLeading().length();
      editor.selectAndReveal(line.getOffset() + line.getLength() - length, length);
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }

  public static IDocument document(ITextEditor editor) {
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }

  /** The text editor of a file; empty, after a word to the user, if there can be none. */
  public static Optional<ITextEditor> editor(MapProject project, String name, boolean activate) {
    Path path = project.folder().resolve(name).normalize();
    if (!Files.isRegularFile(path) || path.toFile().length() > LARGEST_FILE) {
      MessageDialog.openInformation(
          shell(),
          "Mapwright",
          name
              + (Files.isRegularFile(path)
                  ? " is too large to be shown here."
                  : " is not a file of this project."));
      return Optional.empty();
    }
    IFile file =
        path.startsWith(project.folder())
            ? project.resource().getFile(IPath.fromPath(project.folder().relativize(path)))
            : null;
    try {
      IEditorInput input =
          file == null
              ? new FileStoreEditorInput(EFS.getStore(path.toUri()))
              : new FileEditorInput(file);
      String editor =
          name.endsWith(".mw")
              ? "org.mapwright.workbench.editor"
              : EditorsUI.DEFAULT_TEXT_EDITOR_ID;
      return Optional.ofNullable(
          Adapters.adapt(page().openEditor(input, editor, activate), ITextEditor.class));
    } catch (CoreException e) {
      throw new IllegalStateException(e);
    }
  }

  static void reveal(IResource resource) {
    if (page().findView(IPageLayout.ID_PROJECT_EXPLORER) instanceof ISetSelectionTarget explorer) {
      explorer.selectReveal(new StructuredSelection(resource));
    }
  }
}
