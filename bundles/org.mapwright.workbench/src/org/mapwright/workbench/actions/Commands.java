package org.mapwright.workbench.actions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.workbench.imports.ImportWizard;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Folders;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.start.Origin;
import org.mapwright.workbench.start.ProjectWizard;
import org.mapwright.workbench.start.Welcome;
import org.mapwright.workbench.views.SearchDialog;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Tone;

/** Carries out the commands that need no editor. */
public final class Commands extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    String name = event.getCommand().getId().replaceFirst(".*\\.", "");
    Shell shell = Navigation.shell();
    switch (name) {
      case "newProject" -> ProjectWizard.open(shell, Origin.STARTER);
      case "openProject" -> Welcome.browse(shell);
      case "welcome" -> Welcome.open();
      case "theme" -> switchTheme(shell);
      default ->
          Focus.project()
              .ifPresentOrElse(
                  project -> execute(name, project, shell),
                  () ->
                      MessageDialog.openInformation(
                          shell, "Mapwright", "Open or create a project first."));
    }
    return null;
  }

  private static void execute(String name, MapProject project, Shell shell) {
    UseCases cases = new UseCases(project);
    switch (name) {
      case "check" -> cases.check();
      case "test" -> cases.test();
      case "generate" -> cases.generate();
      case "publish" -> cases.publish();
      case "run" -> cases.run(false, Trial.NONE);
      case "runWith" -> cases.run(true, Trial.NONE);
      case "search" -> new SearchDialog(shell, project).open();
      case "newMap" -> newMap(project, shell);
      case "import" -> ImportWizard.open(shell, project);
      case "removeProject" -> remove(project, shell);
      default -> throw new IllegalArgumentException(name);
    }
  }

  private static void switchTheme(Shell shell) {
    // SWT keeps some colours of the theme that it started with, which leaves text unreadable.
    if (MessageDialog.openConfirm(shell, "Theme", "Mapwright restarts to change its theme.")
        && PlatformUI.getWorkbench().saveAllEditors(true)) {
      Tone.switchTheme();
      PlatformUI.getWorkbench().restart();
    }
  }

  private static void remove(MapProject project, Shell shell) {
    IProject resource = project.resource();
    if (MessageDialog.openConfirm(
            shell,
            "Remove Project",
            "Remove " + resource.getName() + " from the workbench? Its files stay where they are.")
        && IDE.saveAllEditors(new IResource[] {resource}, true)) {
      Folders.remove(resource);
    }
  }

  private static void newMap(MapProject project, Shell shell) {
    InputDialog dialog =
        new InputDialog(
            shell,
            "New Map File",
            "Name of the file in " + project.resource().getName() + ":",
            "",
            name -> objection(project, name));
    if (dialog.open() == Window.OK) {
      String file = fileName(dialog.getValue());
      Background.ask(shell, () -> create(project, file), path -> Navigation.open(project, path));
    }
  }

  private static Path create(MapProject project, String file) {
    try {
      Path path = Files.createFile(project.folder().resolve(file));
      project.refresh();
      return path;
    } catch (IOException e) {
      throw Refusal.of("cannot create " + file, e);
    }
  }

  private static String fileName(String typed) {
    return typed.strip().replaceFirst("(\\.mw)?$", ".mw");
  }

  private static @Nullable String objection(MapProject project, String typed) {
    IStatus valid = ResourcesPlugin.getWorkspace().validateName(fileName(typed), IResource.FILE);
    if (typed.isBlank() || !valid.isOK()) {
      return typed.isBlank() ? "" : valid.getMessage();
    }
    return Files.exists(project.folder().resolve(fileName(typed)))
        ? "That file is there already."
        : null;
  }
}
