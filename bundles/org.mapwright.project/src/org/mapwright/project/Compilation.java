package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mapwright.generator.Generator;
import org.mapwright.language.Echoes;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Job;
import org.mapwright.runtime.value.Refusal;

/** Takes a project from its texts through checks and generated sources to classes. */
public final class Compilation {
  private static final int MOST_REASONS = 20;

  private final ProjectFiles files;
  private final Workspace workspace;
  private @Nullable List<Finding> withEchoes;

  Compilation(ProjectFiles files) {
    this.files = files;
    this.workspace = new Workspace(withoutBorrowedSources(files.maps()));
  }

  /** Of another project, only the files with a Target Map count. */
  static Map<String, String> withoutBorrowedSources(Map<String, String> maps) {
    Map<String, String> kept = new TreeMap<>(maps);
    kept.entrySet()
        .removeIf(
            file ->
                ProjectFiles.isBorrowed(file.getKey())
                    && new Workspace(Map.of(file.getKey(), file.getValue()))
                        .analysis()
                        .maps()
                        .targets()
                        .isEmpty());
    return kept;
  }

  public Workspace workspace() {
    return workspace;
  }

  List<Finding> modelFindings() {
    return Echoes.drop(withEchoes());
  }

  private List<Finding> withEchoes() {
    if (withEchoes == null) {
      withEchoes = workspace.checkWithEchoes();
    }
    return withEchoes;
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>(modelFindings());
    if (!hasErrorOutsideJobs(withEchoes())) {
      findings.addAll(new HandWrittenJava(workspace, files).check());
      findings.addAll(new DescriptorFiles(workspace, files).check());
    }
    return findings;
  }

  /**
   * The generated sources and scripts, by their paths.
   *
   * @throws ModelErrors if the project has any
   */
  public Map<String, String> sources() {
    return generate(Generator::generate);
  }

  /** The same, with the scripts that no job runs. */
  Map<String, String> sourcesWithAllScripts() {
    return generate(Generator::withAllScripts);
  }

  private Map<String, String> generate(
      BiFunction<Analysis, Map<String, String>, Map<String, String>> generator) {
    List<Finding> findings = findings();
    if (hasErrorOutsideJobs(withEchoes()) || hasErrorOutsideJobs(findings)) {
      ModelErrors.throwIfAny(findings);
    }
    for (WholeMap target : workspace.analysis().maps().targets()) {
      if (target.isPublished()) {
        throw new Refusal(
            "only the published part of "
                + target.name()
                + " is here, which is enough for `check`;"
                + " to run or test, name the Target Map's project with --with DIR");
      }
    }
    Map<String, String> obstacles = obstacles();
    List<Job> sound =
        workspace.analysis().maps().jobs().stream()
            .filter(job -> !obstacles.containsKey(job.getName()))
            .toList();
    return generator.apply(workspace.lowered(sound).analysis(), obstacles);
  }

  /** A mistake in a job stops only that job, unless it has kept the rest from being checked. */
  private boolean hasErrorOutsideJobs(List<Finding> findings) {
    List<Finding> inJobs = findingsOfJob(null);
    return findings.stream()
        .filter(Finding::error)
        .anyMatch(
            finding ->
                finding.code() == Code.SYNTAX
                    || finding.code() == Code.LIMIT
                    || !inJobs.contains(finding));
  }

  /** With no name, those of all jobs. */
  List<Finding> findingsOfJob(@Nullable String name) {
    return workspace.analysis().maps().jobs().stream()
        .filter(job -> name == null || name.equals(job.getName()))
        .flatMap(job -> withEchoes().stream().filter(finding -> workspace.isWithin(finding, job)))
        .toList();
  }

  /** Why jobs cannot run, by their names. */
  private Map<String, String> obstacles() {
    Map<String, String> obstacles = new TreeMap<>();
    Analysis analysis = workspace.analysis();
    for (Job job : analysis.maps().jobs()) {
      findingsOfJob(job.getName()).stream()
          .filter(finding -> finding.error() || finding.code() == Code.UNFINISHED_JOB)
          .map(
              finding ->
                  finding.file()
                      + ":"
                      + finding.line()
                      + ": "
                      + finding.message()
                      + "; "
                      + finding.help())
          .limit(MOST_REASONS)
          .reduce((first, next) -> first + "\n" + next)
          .or(
              () ->
                  Optional.of(job)
                      .filter(analysis.jobs().order()::isInCycle)
                      .map(
                          it ->
                              it.getName()
                                  + " is in a chain that leads back to it; `mapwright check` shows the way"))
          .ifPresent(reasons -> obstacles.put(job.getName(), reasons));
    }
    return obstacles;
  }

  /** The classes and scripts, by their paths. */
  Map<String, byte[]> compile() {
    Map<String, String> generated = sources();
    Map<String, String> java = new TreeMap<>(files.java());
    Map<String, byte[]> compiled = new TreeMap<>();
    generated.forEach(
        (path, text) -> {
          if (path.endsWith(".java")) {
            java.put(path, text);
          } else {
            compiled.put(path, text.getBytes(UTF_8));
          }
        });
    JavaCompiler.Result result = new JavaCompiler(Map.of(), files.libraries()).compile(java);
    for (JavaCompiler.Mistake mistake : result.mistakes()) {
      String line =
          requireNonNull(java.get(mistake.path()))
              .lines()
              .skip(mistake.line() - 1L)
              .findFirst()
              .orElse("")
              .strip();
      if (mistake.isTooLarge()) {
        throw new Refusal(
            mistake.path()
                + " is too large for Java ("
                + mistake.message()
                + "); split that part of the map");
      }
      throw new IllegalStateException(
          "generated code does not compile: "
              + mistake.path()
              + ":"
              + mistake.line()
              + ": "
              + mistake.message()
              + ": "
              + line);
    }
    compiled.putAll(result.classes());
    return compiled;
  }
}
