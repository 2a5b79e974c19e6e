package org.mapwright.sirius;

import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.mapwright.diagram.Elements;
import org.mapwright.language.ide.live.Piece;

/** What a tool does on the screen, once Sirius has closed its transaction. */
final class Desktop {
  private Desktop() {}

  private static void later(Consumer<IWorkbenchWindow> action) {
    PlatformUI.getWorkbench()
        .getDisplay()
        .asyncExec(() -> action.accept(PlatformUI.getWorkbench().getWorkbenchWindows()[0]));
  }

  static void tell(String reason) {
    later(
        window ->
            MessageDialog.openInformation(
                window.getShell(), "Mapwright", "Nothing was changed: " + reason + "."));
  }

  /** Looks for the element in what the editor has, as the session's text may not be saved yet. */
  static void open(String path, String id) {
    IFile file = ResourcesPlugin.getWorkspace().getRoot().getFile(IPath.forPosix(path));
    later(
        window -> {
          try {
            ITextEditor editor =
                Adapters.adapt(IDE.openEditor(window.getActivePage(), file), ITextEditor.class);
            if (editor != null) {
              String text = editor.getDocumentProvider().getDocument(editor.getEditorInput()).get();
              new Elements(Outline.parse(text).analysis())
                  .find(id)
                  .map(Piece::nameOf)
                  .ifPresent(name -> editor.selectAndReveal(name.offset(), name.length()));
            }
          } catch (PartInitException e) {
            MessageDialog.openError(window.getShell(), "Mapwright", e.getMessage());
          }
        });
  }
}
