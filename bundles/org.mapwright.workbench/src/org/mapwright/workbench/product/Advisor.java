package org.mapwright.workbench.product;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.internal.WorkbenchPlugin;
import org.eclipse.ui.internal.ide.application.IDEWorkbenchAdvisor;
import org.eclipse.ui.internal.registry.ActionSetRegistry;
import org.eclipse.ui.internal.registry.IActionSetDescriptor;
import org.mapwright.workbench.projects.Folders;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.start.Welcome;
import org.mapwright.workbench.widgets.Ids;

/** The IDE's care of the workspace, with Mapwright's own window. */
@SuppressWarnings("restriction")
final class Advisor extends IDEWorkbenchAdvisor {
  private final Optional<Path> project;

  Advisor(Optional<Path> project) {
    this.project = project;
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return Ids.of("perspective");
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
    return new MainWindow(window);
  }

  /** Eclipse's action sets are for the menus of an IDE. There is no API to leave them out. */
  @Override
  public void preStartup() {
    ActionSetRegistry registry = WorkbenchPlugin.getDefault().getActionSetRegistry();
    for (IActionSetDescriptor set : registry.getActionSets()) {
      registry.removeExtension(
          set.getConfigurationElement().getDeclaringExtension(), new Object[] {set});
    }
    super.preStartup();
  }

  @Override
  public void postStartup() {
    super.postStartup();
    project.ifPresentOrElse(
        folder -> Folders.show(Navigation.shell(), folder, Welcome::close),
        () -> {
          if (Navigation.page().getEditorReferences().length == 0) {
            Welcome.open();
          }
        });
  }
}
