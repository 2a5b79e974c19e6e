package org.mapwright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.workbench.tests.Screen.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.project.Starter;
import org.mapwright.workbench.actions.Task;
import org.mapwright.workbench.editor.MapEditor;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Folders;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.start.Welcome;

/** Gives each test a folder to start a project in, and fails it if anything is logged. */
abstract class Bench {
  private final List<String> logged = new CopyOnWriteArrayList<>();
  private final ILogListener listener =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
          logged.add(status.toString());
        }
      };

  Path folder;

  @BeforeEach
  void listenToTheLog(@TempDir Path parent) {
    folder = parent.resolve("shop");
    Platform.addLogListener(listener);
  }

  @AfterEach
  void closeTheProject() throws CoreException {
    Navigation.page().closeAllEditors(false);
    await(() -> Job.getJobManager().find(Task.class).length, running -> running == 0);
    for (IProject project : Folders.all()) {
      project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT, null);
    }
    await(Focus::project, Optional::isEmpty);
    Platform.removeLogListener(listener);
    assertEquals(List.of(), logged);
  }

  void openStarter() {
    Starter.write(folder);
    open();
  }

  void open() {
    Folders.show(Navigation.shell(), folder, Welcome::close);
    await(() -> Navigation.page().getActiveEditor(), editor -> editor instanceof MapEditor);
  }

  MapProject project() {
    MapProject project = Focus.project().orElseThrow();
    // A file that is not there would open a dialog, and nobody would close it.
    assertTrue(Files.isDirectory(project.folder()), project.folder() + " is gone");
    return project;
  }

  ITextEditor editor(String file) {
    return Navigation.editor(project(), file, true).orElseThrow();
  }

  /** The file's text, saved or not. */
  String text(String file) {
    return Navigation.document(Navigation.editor(project(), file, false).orElseThrow()).get();
  }

  /** Puts the caret at the start of the first occurrence of a text. */
  ITextEditor caretAt(String file, String part) {
    assertTrue(text(file).contains(part), part);
    ITextEditor editor = editor(file);
    editor.selectAndReveal(text(file).indexOf(part), 0);
    return editor;
  }

  /** Types over the first occurrence of a text, and leaves the caret behind it. */
  ITextEditor type(String file, String before, String after) {
    ITextEditor editor = caretAt(file, before);
    int offset = text(file).indexOf(before);
    try {
      Navigation.document(editor).replace(offset, before.length(), after);
    } catch (BadLocationException e) {
      throw new AssertionError(e);
    }
    editor.selectAndReveal(offset + after.length(), 0);
    return editor;
  }

  String selection() {
    return ((ITextSelection)
            ((ITextEditor) Navigation.page().getActiveEditor())
                .getSelectionProvider()
                .getSelection())
        .getText();
  }

  /** Each problem as its file and its message. */
  String problems() {
    try {
      return Stream.of(
              project().resource().findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
          .map(
              marker ->
                  marker.getResource().getName() + ": " + marker.getAttribute(IMarker.MESSAGE, ""))
          .collect(Collectors.joining("\n"));
    } catch (CoreException e) {
      throw new AssertionError(e);
    }
  }
}
