package org.mapwright.workbench.start;

import java.nio.file.Path;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Icons;

/** Starts a project in a new folder. */
public final class ProjectWizard extends Wizard implements INewWizard {
  private final ProjectPage page;

  public ProjectWizard() {
    this(Origin.STARTER);
  }

  private ProjectWizard(Origin origin) {
    page = new ProjectPage(origin);
    setWindowTitle("New Project");
    setDefaultPageImageDescriptor(Icons.descriptor("banner"));
  }

  public static void open(Shell parent, Origin origin) {
    WizardDialog dialog = new WizardDialog(parent, new ProjectWizard(origin));
    dialog.setHelpAvailable(false);
    dialog.open();
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    // A new project does not depend on the selection.
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    Path folder = page.folder();
    Origin origin = page.origin();
    Shell shell = Navigation.shell();
    Background.ask(
        shell,
        () -> {
          origin.writer().accept(folder);
          return folder;
        },
        written -> Welcome.enter(shell, written));
    return true;
  }
}
