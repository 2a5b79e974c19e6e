package org.mapwright.workbench.results;

import org.eclipse.swt.widgets.Composite;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** A few objects, migrated by the generated engines, and again after each save. */
public final class PreviewView extends ModelView {
  @Override
  protected Content create(Composite parent, Banner banner) {
    return new PreviewPane(parent, banner);
  }
}
