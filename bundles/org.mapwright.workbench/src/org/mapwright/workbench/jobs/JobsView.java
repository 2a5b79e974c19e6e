package org.mapwright.workbench.jobs;

import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.tables.TableEdits;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** The project's jobs, each as a form that edits its text. */
public final class JobsView extends ModelView {
  @Override
  protected Content create(Composite parent, Banner banner) {
    return new JobsPane(
        parent, banner, new TableEdits(getViewSite(), banner, this::renew), this::renew);
  }
}
