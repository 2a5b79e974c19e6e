package org.mapwright.workbench.actions;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.services.IEvaluationService;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Ids;

/** Cancels the running tasks. It is enabled while there are any. */
public final class Stop extends AbstractHandler {
  private final IJobChangeListener listener =
      new JobChangeAdapter() {
        @Override
        public void running(IJobChangeEvent event) {
          done(event);
        }

        @Override
        public void done(IJobChangeEvent event) {
          if (event.getJob().belongsTo(Task.class)) {
            Background.onUi(Stop.this::update);
          }
        }
      };

  public Stop() {
    Job.getJobManager().addJobChangeListener(listener);
    update();
  }

  private void update() {
    setBaseEnabled(Job.getJobManager().find(Task.class).length > 0);
    // The toolbar does not listen to handlers.
    Background.onUi(
        () ->
            PlatformUI.getWorkbench()
                .getService(IEvaluationService.class)
                .requestEvaluation(Ids.of("stop")));
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Job.getJobManager().cancel(Task.class);
    return null;
  }

  @Override
  public void dispose() {
    Job.getJobManager().removeJobChangeListener(listener);
  }
}
