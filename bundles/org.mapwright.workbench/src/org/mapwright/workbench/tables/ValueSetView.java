package org.mapwright.workbench.tables;

import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** The rows of the value set at the caret, or of the one that is chosen, as a grid. */
public final class ValueSetView extends ModelView {
  @Override
  protected Content create(Composite parent, Banner banner) {
    return new ValueGrid(
        parent, banner, new TableEdits(getViewSite(), banner, this::renew), this::renew);
  }
}
