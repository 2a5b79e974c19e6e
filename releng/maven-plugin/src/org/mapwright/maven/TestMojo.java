package org.mapwright.maven;

import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs the maps' own tests. */
@Mojo(name = "test", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class TestMojo extends CommandMojo {
  /** Runs just the tests with this in their title. */
  @Parameter(property = "mapwright.only")
  private String only = "";

  /** Leaves the tests out. */
  @Parameter(property = "skipTests", defaultValue = "${maven.test.skip}")
  private boolean skipTests;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skipTests) {
      getLog().info("Tests are skipped.");
    } else {
      run("test", only.isEmpty() ? new String[0] : new String[] {"--only=" + only});
    }
  }
}
