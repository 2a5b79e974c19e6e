package org.mapwright.workbench.projects;

import static java.util.Objects.requireNonNull;

import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.PlatformObject;
import org.jspecify.annotations.Nullable;

/** Marks a project as one of maps, and gives it the builder. */
public final class Nature extends PlatformObject implements IProjectNature {
  static final String ID = "org.mapwright.workbench.nature";
  private static final String BUILDER = "org.mapwright.workbench.builder";

  private @Nullable IProject project;

  @Override
  public void configure() throws CoreException {
    setBuilder(true);
  }

  @Override
  public void deconfigure() throws CoreException {
    setBuilder(false);
  }

  private void setBuilder(boolean wanted) throws CoreException {
    IProjectDescription description = getProject().getDescription();
    ICommand builder = description.newCommand();
    builder.setBuilderName(BUILDER);
    description.setBuildSpec(
        Stream.concat(
                Stream.of(description.getBuildSpec())
                    .filter(other -> !other.getBuilderName().equals(BUILDER)),
                Stream.of(builder).filter(ours -> wanted))
            .toArray(ICommand[]::new));
    getProject().setDescription(description, null);
  }

  @Override
  public IProject getProject() {
    return requireNonNull(project);
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }
}
