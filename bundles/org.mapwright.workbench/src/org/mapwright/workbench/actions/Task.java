package org.mapwright.workbench.actions;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.ide.IDE;
import org.mapwright.project.ModelErrors;
import org.mapwright.project.Project;
import org.mapwright.runtime.director.Progress;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.results.ResultsView;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Tone;

/** Work on a project's saved files, in the background, whose report goes to the Results view. */
public final class Task extends Job {
  private static final int TICKS = 100;

  private final MapProject project;
  private final BiFunction<Project, Progress, Report> work;

  /** One task at a time for each project. */
  private record Turn(MapProject project) implements ISchedulingRule {
    @Override
    public boolean contains(ISchedulingRule other) {
      return equals(other);
    }

    @Override
    public boolean isConflicting(ISchedulingRule other) {
      return equals(other);
    }
  }

  private Task(String name, MapProject project, BiFunction<Project, Progress, Report> work) {
    super(name);
    this.project = project;
    this.work = work;
    setRule(new Turn(project));
  }

  /** Saves the project's editors first. */
  static void start(String verb, MapProject project, BiFunction<Project, Progress, Report> work) {
    if (IDE.saveAllEditors(new IResource[] {project.resource()}, false)) {
      Task task = new Task(verb + " " + project.resource().getName(), project, work);
      ResultsView.show(project, Report.of(Tone.QUIET, task.getName() + "…"));
      task.schedule();
    }
  }

  @Override
  public boolean belongsTo(Object family) {
    return Task.class.equals(family);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    monitor.beginTask(getName(), IProgressMonitor.UNKNOWN);
    AtomicReference<String> shown = new AtomicReference<>("");
    Report report =
        attempt(
            (phase, done) -> {
              if (monitor.isCanceled()) {
                throw new CancellationException();
              }
              String step = phase + (done > 0 ? ": " + Math.round(done * TICKS) + "%" : "…");
              if (!step.equals(shown.getAndSet(step))) {
                monitor.subTask(step);
                Background.onUi(() -> ResultsView.progress(getName() + " · " + step));
              }
            });
    Background.onUi(() -> ResultsView.show(project, report));
    Background.run(project::refresh);
    return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  private Report attempt(Progress progress) {
    try {
      return Background.await(() -> work.apply(Project.open(project.folder()), progress));
    } catch (CancellationException e) {
      return Report.of(Tone.QUIET, "Stopped. Nothing was written.");
    } catch (ModelErrors e) {
      return Report.ofFindings("Nothing was done, as the maps have ", e.errors());
    } catch (RuntimeException e) {
      return Report.of(Tone.BAD, Background.explain(e));
    }
  }
}
