package org.mapwright.workbench.widgets;

import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.services.IServiceLocator;

/** The ids of this bundle's commands and views in plugin.xml. */
public final class Ids {
  private Ids() {}

  /** A name with a dot in it is Eclipse's own, and stays as it is. */
  public static String of(String name) {
    return name.contains(".") ? name : "org.mapwright.workbench." + name;
  }

  /** Adds commands by their names, which blanks separate; a dash is a separating line. */
  public static void addCommands(
      IContributionManager menu, IServiceLocator services, String names) {
    for (String name : names.split(" ", -1)) {
      menu.add(
          name.equals("-")
              ? new Separator()
              : new CommandContributionItem(
                  new CommandContributionItemParameter(
                      services, null, of(name), CommandContributionItem.STYLE_PUSH)));
    }
  }
}
