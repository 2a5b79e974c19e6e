package org.mapwright.workbench.product;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.views.IViewDescriptor;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Ids;
import org.osgi.framework.FrameworkUtil;

/** The menus. Their ids are our own, so that Eclipse's plug-ins add nothing to them. */
final class Menus extends ActionBarAdvisor {
  private static final String UI = "org.eclipse.ui.";

  Menus(IActionBarConfigurer bars) {
    super(bars);
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    bar.add(
        menu(
            "&File",
            "newProject openProject newMap import - .file.save .file.saveAll .file.close .file.closeAll - removeProject - .file.exit"));
    bar.add(
        menu(
            "&Edit",
            ".edit.undo .edit.redo - .edit.cut .edit.copy .edit.paste .edit.selectAll - .edit.findReplace - rename format comment"));
    bar.add(
        menu(
            "&Navigate",
            "search definition references lineage - .edit.text.goto.line .navigate.backwardHistory .navigate.forwardHistory"));
    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    MenuManager view = menu("&View", "theme .window.resetPerspective .window.preferences -");
    for (String id : Perspective.VIEWS) {
      view.add(showView(id));
    }
    bar.add(view);
    MenuManager help = menu("&Help", "welcome .window.showKeyAssist");
    help.add(showView("org.eclipse.pde.runtime.LogView"));
    help.add(
        Icons.action(
            "About Mapwright",
            "",
            () ->
                MessageDialog.openInformation(
                    Navigation.shell(),
                    "About Mapwright",
                    "Mapwright "
                        + FrameworkUtil.getBundle(Menus.class).getVersion()
                        + "\n\nA workbench for data migrations, built on the Eclipse Platform.")));
    bar.add(help);
  }

  @Override
  protected void makeActions(IWorkbenchWindow window) {
    // Registered as actions, these would clash with those of the Preferences dialog.
    for (ActionFactory history :
        List.of(ActionFactory.BACKWARD_HISTORY, ActionFactory.FORWARD_HISTORY)) {
      window
          .getService(IHandlerService.class)
          .activateHandler(history.getCommandId(), new ActionHandler(history.create(window)));
    }
    Stream.of(ActionFactory.UNDO, ActionFactory.REDO)
        .forEach(factory -> register(factory.create(window)));
  }

  @Override
  protected void fillCoolBar(ICoolBarManager bar) {
    ToolBarManager files = new ToolBarManager();
    Ids.addCommands(files, window(), "newProject openProject import " + UI + "file.saveAll");
    bar.add(new ToolBarContributionItem(files, Ids.of("files")));
    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
  }

  private IWorkbenchWindow window() {
    return getActionBarConfigurer().getWindowConfigurer().getWindow();
  }

  /** A name that starts with a dot is one of Eclipse's commands. */
  private MenuManager menu(String title, String commands) {
    MenuManager menu = new MenuManager(title, Ids.of(title.substring(1)));
    Ids.addCommands(menu, window(), commands.replaceAll("(^| )\\.", "$1" + UI));
    return menu;
  }

  private Action showView(String id) {
    IViewDescriptor view = window().getWorkbench().getViewRegistry().find(id);
    Action action =
        Icons.action(view.getLabel(), "", () -> Navigation.page().activate(Navigation.view(id)));
    action.setImageDescriptor(view.getImageDescriptor());
    return action;
  }
}
