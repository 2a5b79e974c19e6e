package org.mapwright.workbench.projects;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Finding;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.live.Session;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;
import org.mapwright.workbench.widgets.Background;

/** Has the whole project checked when any of its files is saved, its Java included. */
public final class Builder extends IncrementalProjectBuilder {
  private static final ExecutorService JAVA_CHECKS =
      Executors.newSingleThreadExecutor(Session::thread);

  private final AtomicLong builds = new AtomicLong();

  @Override
  protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) {
    MapProject project = MapProject.of(getProject());
    long build = builds.incrementAndGet();
    // The checks run beside the build, which would keep the next save waiting.
    project
        .reload()
        .ifPresent(
            files ->
                JAVA_CHECKS.execute(
                    () -> {
                      if (build == builds.get()) {
                        project.markers().showJava(javaErrors(files));
                      }
                    }));
    Background.onUi(Focus::saved);
    return new IProject[0];
  }

  private static List<Finding> javaErrors(ProjectFiles files) {
    return files.java().isEmpty()
        ? List.of()
        : new Project(files)
            .check().stream().filter(finding -> finding.code() == Code.JAVA_ERROR).toList();
  }

  @Override
  public @Nullable ISchedulingRule getRule(int kind, Map<String, String> arguments) {
    return null;
  }
}
