package org.mapwright.maven;

import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Finds the mistakes in the maps and in their Java. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VALIDATE, threadSafe = true)
public final class CheckMojo extends CommandMojo {
  /** Fails on warnings too. */
  @Parameter(property = "mapwright.strict")
  private boolean strict;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    run("check", "--strict=" + strict);
  }
}
