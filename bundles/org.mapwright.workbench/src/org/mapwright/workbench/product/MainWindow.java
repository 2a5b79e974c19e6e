package org.mapwright.workbench.product;

import org.eclipse.core.resources.IResource;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Folders;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.widgets.Background;

/** Sizes the window, and names the project in its title. */
final class MainWindow extends WorkbenchWindowAdvisor {
  MainWindow(IWorkbenchWindowConfigurer window) {
    super(window);
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer bars) {
    return new Menus(bars);
  }

  @Override
  public void preWindowOpen() {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    IWorkbenchWindowConfigurer window = getWindowConfigurer();
    window.setInitialSize(new Point(Math.min(1440, screen.width), Math.min(920, screen.height)));
    window.setShowPerspectiveBar(false);
    window.setShowProgressIndicator(true);
    window.setTitle("Mapwright");
  }

  @Override
  public void postWindowOpen() {
    IWorkbenchWindow window = getWindowConfigurer().getWindow();
    Runnable name =
        () ->
            getWindowConfigurer()
                .setTitle(
                    Focus.project().map(project -> project.resource().getName() + " – ").orElse("")
                        + "Mapwright");
    Focus.listen(window.getShell(), name);
    name.run();
    window
        .getSelectionService()
        .addSelectionListener(
            IPageLayout.ID_PROJECT_EXPLORER,
            (part, selection) -> {
              if (selection instanceof IStructuredSelection chosen
                  && chosen.getFirstElement() instanceof IResource resource
                  && Folders.hasMaps(resource.getProject())) {
                Focus.enter(MapProject.of(resource.getProject()));
              }
            });
    // Git and spreadsheets change files while the user is in another window.
    window
        .getShell()
        .addListener(
            SWT.Activate,
            event -> Focus.project().ifPresent(project -> Background.run(project::refresh)));
  }
}
