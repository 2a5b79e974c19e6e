package org.mapwright.workbench.actions;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.mapwright.project.MavenProject;
import org.mapwright.project.Project;
import org.mapwright.project.Publication;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.report.RunReport;
import org.mapwright.runtime.trial.Trial;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.results.Report;
import org.mapwright.workbench.results.RunChoice;
import org.mapwright.workbench.results.RunLines;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** The toolbar's commands, each a task over the use case that the command line also calls. */
record UseCases(MapProject project) {
  private static final String COMPILING = "Checking and compiling";
  private static final Map<MapProject, String> GENERATED = new HashMap<>();

  void check() {
    Task.start(
        "Checking", project, (files, progress) -> Report.ofFindings("Checked: ", files.check()));
  }

  void test() {
    Task.start(
        "Testing",
        project,
        (files, progress) -> {
          engine(files, progress);
          progress.update("Running the tests", 0);
          return Report.ofTests(files.test(""));
        });
  }

  void publish() {
    Task.start(
        "Publishing",
        project,
        (files, progress) -> {
          List<Publication> publications =
              Publication.prepare(files, project.folder().resolve("published"));
          progress.update("Writing", 0);
          publications.stream()
              .filter(publication -> !publication.isCurrent())
              .forEach(Publication::write);
          return Report.ofPublications(publications);
        });
  }

  void generate() {
    InputDialog dialog =
        new InputDialog(
            Navigation.shell(),
            "Generate",
            "Write both engines as a Maven project to this folder:",
            GENERATED.getOrDefault(project, "generated"),
            name -> name.isBlank() ? "" : null);
    if (dialog.open() == Window.OK) {
      GENERATED.put(project, dialog.getValue());
      Task.start(
          "Generating",
          project,
          (files, progress) ->
              generate(files, progress, RunChoice.resolve(project, dialog.getValue())));
    }
  }

  private static Report generate(Project files, Progress progress, Path folder) {
    files.check();
    progress.update("Writing", 0);
    Stream<Line> kept =
        MavenProject.write(files, folder).stream()
            .map(
                path ->
                    Line.of("warning", path + " was changed by hand, and is left as it is")
                        .to(folder.resolve(path)));
    return new Report(
        Tone.GOOD,
        "Wrote a Maven project to " + folder + ".",
        List.of(new Heading("", 1)),
        Stream.concat(
                Stream.of(
                    Line.of("info", "README.md says how to build and run it")
                        .to(folder.resolve("README.md"))),
                kept)
            .toList());
  }

  /** Asks for the job, its folders and its parameters if told to, or if they are not clear. */
  void run(boolean ask, Trial trial) {
    RunChoice choice = RunChoice.last(project);
    Task.start(
        "Running",
        project,
        (files, progress) -> {
          long start = System.nanoTime();
          Engine engine = engine(files, progress);
          if (engine.jobs().isEmpty() || engine.obstacles().containsKey(choice.job())) {
            // Says what keeps it from running.
            files.job(engine.obstacles().containsKey(choice.job()) ? choice.job() : null);
          }
          RunRequest request = choice.request(project, engine).with(trial);
          if (ask || !choice.isComplete(project, engine)) {
            Background.onUi(() -> ask(engine.jobs(), request.job(), trial));
            return Report.of(Tone.QUIET, "Nothing has been run yet.");
          }
          RunReport run = JobRun.run(files, request, JobRun.localUser(), progress).report();
          return new RunLines(request, run).report((System.nanoTime() - start) / 1e9);
        });
  }

  private void ask(List<Job> jobs, Job first, Trial trial) {
    if (new RunDialog(Navigation.shell(), project, jobs, first).open() == Window.OK) {
      run(false, trial);
    }
  }

  private static Engine engine(Project files, Progress progress) {
    progress.update(COMPILING, 0);
    return files.engine();
  }
}
