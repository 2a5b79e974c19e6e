package org.mapwright.workbench.tables;

import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** The mapping table of the object at the caret, or of the one that is chosen. */
public final class MappingView extends ModelView {
  @Override
  protected Content create(Composite parent, Banner banner) {
    return new MappingGrid(
        parent, banner, new TableEdits(getViewSite(), banner, this::renew), this::renew);
  }
}
