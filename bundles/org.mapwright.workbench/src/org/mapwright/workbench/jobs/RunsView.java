package org.mapwright.workbench.jobs;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.mapwright.workbench.views.ModelView;
import org.mapwright.workbench.widgets.Banner;

/** The project's archive, also of the runs that other processes start, and how two runs differ. */
public final class RunsView extends ModelView {
  private static final int PAUSE = 2000;

  @Override
  protected Content create(Composite parent, Banner banner) {
    watch(parent);
    return new RunsPane(parent, banner, this::renew);
  }

  private void watch(Control owner) {
    owner
        .getDisplay()
        .timerExec(
            PAUSE,
            () -> {
              if (!owner.isDisposed()) {
                renew();
                watch(owner);
              }
            });
  }
}
