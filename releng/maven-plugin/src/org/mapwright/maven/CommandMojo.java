package org.mapwright.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs a command in a process of its own, as Maven would lend it a Guice that does not fit. */
abstract class CommandMojo extends AbstractMojo {
  private static final int FINDINGS = 1;

  /** The folder of the .mw files. */
  @Parameter(property = "mapwright.maps", defaultValue = "${project.basedir}/src/main/mapwright")
  private File maps;

  /** Other projects, whose Target Maps stand in for the published ones. */
  @Parameter(property = "mapwright.with")
  private List<File> with = new ArrayList<>();

  /** Options for Java, such as -Xmx4g. */
  @Parameter(property = "mapwright.jvmArguments")
  private List<String> jvmArguments = new ArrayList<>();

  /** Does nothing. */
  @Parameter(property = "mapwright.skip")
  private boolean skip;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  private List<Artifact> jars;

  final void run(String command, String... options)
      throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Mapwright is skipped.");
      return;
    }
    List<String> words = launcher();
    words.addAll(List.of(command, maps.getPath()));
    with.forEach(other -> words.add("--with=" + other));
    words.addAll(List.of(options));
    List<String> lines = new ArrayList<>();
    int status = await(words, lines);
    lines.forEach(status == 0 ? getLog()::info : getLog()::error);
    String verdict =
        "mapwright " + command + ": " + (lines.isEmpty() ? status : lines.get(lines.size() - 1));
    if (status == FINDINGS) {
      throw new MojoFailureException(verdict);
    }
    if (status != 0) {
      throw new MojoExecutionException(verdict);
    }
  }

  private List<String> launcher() {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-Xss16m", "-XX:TieredStopAtLevel=1"));
    words.addAll(jvmArguments);
    String path =
        jars.stream()
            .map(jar -> jar.getFile().getPath())
            .collect(Collectors.joining(File.pathSeparator));
    words.addAll(List.of("-cp", path, "org.mapwright.cli.Main"));
    return words;
  }

  private static int await(List<String> words, List<String> lines) throws MojoExecutionException {
    try {
      Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
      try (BufferedReader printed = process.inputReader(UTF_8)) {
        printed.lines().forEach(lines::add);
        return process.waitFor();
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new MojoExecutionException("cannot start " + words.get(0), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("the build was interrupted", e);
    }
  }
}
