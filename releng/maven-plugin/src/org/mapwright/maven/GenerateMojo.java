package org.mapwright.maven;

import java.io.File;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Writes both engines as a Maven project that needs no Mapwright. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class GenerateMojo extends CommandMojo {
  /** The folder of that project. */
  @Parameter(property = "mapwright.out", defaultValue = "${project.build.directory}/engines")
  private File out;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    run("generate", "--out=" + out);
  }
}
