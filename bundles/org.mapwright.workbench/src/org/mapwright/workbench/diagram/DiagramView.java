package org.mapwright.workbench.diagram;

import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.tables.TableEdits;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** The diagrams of the project in focus. */
public final class DiagramView extends ModelView {
  @Override
  protected Content create(Composite parent, Banner banner) {
    return new DiagramPage(
        parent, banner, new TableEdits(getViewSite(), banner, this::renew), this::renew);
  }
}
