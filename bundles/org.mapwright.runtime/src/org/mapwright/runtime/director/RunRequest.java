package org.mapwright.runtime.director;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.JobFile;
import org.mapwright.runtime.engine.Source;
import org.mapwright.runtime.engine.Supply;
import org.mapwright.runtime.source.InputFiles;
import org.mapwright.runtime.source.TableFiles;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.runtime.value.Fault;
import org.mapwright.runtime.value.Refusal;

/**
 * What one run is to do. Null leaves the choice to the job.
 *
 * @param projects the project's folder, and then those that it takes Target Maps from
 * @param files what some tables read in place of their own files, by the tables' names
 * @param rerun whether to map only the roots that a change since the last run affects
 * @param settings values of parameters, in the standard spelling
 */
public record RunRequest(
    Job job,
    List<Path> projects,
    @Nullable Path input,
    @Nullable Path output,
    @Nullable String language,
    Map<String, String> settings,
    Budget limits,
    Trial trial,
    Map<String, Path> files,
    boolean rerun) {

  /** A full run. */
  public RunRequest(
      Job job,
      List<Path> projects,
      @Nullable Path input,
      @Nullable Path output,
      @Nullable String language,
      Map<String, String> settings,
      Budget limits) {
    this(job, projects, input, output, language, settings, limits, Trial.NONE, Map.of(), false);
  }

  public RunRequest with(Trial chosen) {
    return new RunRequest(
        job, projects, input, output, language, settings, limits, chosen, files, rerun);
  }

  public RunRequest withOutput(Path folder) {
    return new RunRequest(
        job, projects, input, folder, language, settings, limits, trial, files, rerun);
  }

  public RunRequest withRerun(boolean asked) {
    return new RunRequest(
        job, projects, input, output, language, settings, limits, trial, files, asked);
  }

  public RunRequest withFiles(Map<String, Path> named) {
    return new RunRequest(
        job, projects, input, output, language, settings, limits, trial, named, rerun);
  }

  /** The job's tables that read files. */
  public List<Source.Table> fileTables() {
    return job.sources().stream()
        .flatMap(map -> map.sources().stream())
        .flatMap(source -> source instanceof Source.Table table ? Stream.of(table) : Stream.empty())
        .filter(table -> table.database() == null)
        .toList();
  }

  /** Refuses a file that is named for no table. */
  public InputFiles inputFiles(TableFiles tables) {
    List<String> names =
        fileTables().stream()
            .filter(table -> !(table.supply() instanceof Supply.Described))
            .map(Source.Table::name)
            .toList();
    for (String name : files.keySet()) {
      if (!names.contains(name)) {
        throw new Refusal(
            "--file names no table of the job: "
                + name
                + "; it can name "
                + String.join(", ", names));
      }
    }
    Map<String, Path> named = new HashMap<>(files);
    job.facts()
        .files()
        .forEach(
            file -> named.put(InputFiles.keyOf(tableOf(file)), inputFolder().resolve(file.path())));
    return new InputFiles(inputFolder(), projects, tables, named);
  }

  private Source.Table tableOf(JobFile file) {
    return (Source.Table)
        job.sources().stream()
            .filter(map -> map.name().equals(file.map()))
            .flatMap(map -> map.sources().stream())
            .filter(source -> source.name().equals(file.table()))
            .findFirst()
            .orElseThrow();
  }

  /**
   * Whether the files are to stay in the archived run. With no archive, they go to the job's
   * folder.
   */
  public boolean staysInRun() {
    return output == null && job.facts().staysInRun();
  }

  /** The job with this name or, with no name, the only one. */
  public static Job choose(Engine engine, @Nullable String name) {
    List<Job> jobs = engine.jobs();
    List<String> names =
        Stream.concat(jobs.stream().map(Job::name), engine.obstacles().keySet().stream().sorted())
            .toList();
    if (names.isEmpty()) {
      throw new Refusal(
          "the project has no job; add one, such as: job Trial { run YourSourceMap }");
    }
    if (name == null && names.size() > 1) {
      throw new Refusal("name the job to run: " + String.join(", ", names));
    }
    if (name != null && !names.contains(name)) {
      throw new Refusal(
          "there is no job " + name + "; the project has " + String.join(", ", names));
    }
    int index = name == null ? 0 : names.indexOf(name);
    if (index >= jobs.size()) {
      throw new Refusal(requireNonNull(engine.obstacles().get(names.get(index))));
    }
    return jobs.get(index);
  }

  public Path inputFolder() {
    return input == null ? inProject(job.input()) : input;
  }

  public Path outputFolder() {
    if (output != null) {
      return output;
    }
    // A trial must not take the place of a full result.
    return trial.isTrial()
        ? inProject(job.output()).resolve(Trial.FOLDER)
        : inProject(job.output());
  }

  public void checkInput() {
    boolean readsFiles = fileTables().stream().anyMatch(table -> !files.containsKey(table.name()));
    if (readsFiles && !Files.isDirectory(inputFolder())) {
      throw new Refusal(inputFolder() + ": the input folder is not there; name it with --in");
    }
  }

  /** The job's values of parameters, and over them those of this run. */
  public Map<String, String> allSettings() {
    Map<String, String> all = new HashMap<>(job.settings());
    all.putAll(settings);
    return all;
  }

  Path keysFolder() {
    return inProject(job.keys());
  }

  private Path inProject(String folder) {
    return projects.get(0).resolve(folder);
  }

  /** The language of messages, which some event of the job must have. */
  public String messageLanguage() {
    String chosen = language == null ? job.language() : language;
    Set<String> known = new TreeSet<>(Fault.CYCLE.messages().keySet());
    job.maps()
        .forEach(map -> map.events().forEach(event -> known.addAll(event.messages().keySet())));
    if (!known.contains(chosen)) {
      throw new Refusal(
          "there are no messages in the language "
              + chosen
              + "; choose one of "
              + String.join(", ", known));
    }
    return chosen;
  }
}
