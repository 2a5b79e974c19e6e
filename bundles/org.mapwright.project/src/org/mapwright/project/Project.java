package org.mapwright.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.language.Echoes;
import org.mapwright.language.Finding;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.project.stores.Readiness;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Engine;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.engine.MapTest;
import org.mapwright.runtime.testing.TestResult;
import org.mapwright.runtime.testing.TestRunner;
import org.mapwright.runtime.value.Refusal;

/** A folder of maps, as it was when it was opened. */
public final class Project {
  private final ProjectFiles files;
  private @Nullable Compilation compilation;
  private @Nullable Readiness readiness;
  private @Nullable Project runnable;

  public Project(ProjectFiles files) {
    this.files = files;
  }

  public static Project open(Path folder) {
    return new Project(ProjectFiles.read(folder, List.of()));
  }

  public ProjectFiles files() {
    return files;
  }

  /** Parsing is put off until here, as a run with a cached engine needs none. */
  public Compilation compilation() {
    if (compilation == null) {
      compilation = new Compilation(files);
    }
    return compilation;
  }

  /** A model that leaves out only what it cannot read, as an editor's does. */
  LiveModel tolerantModel() {
    LiveModel model = new LiveModel();
    model.follow(files.mapsInUse());
    return model;
  }

  /** Stores are scanned no sooner than this is called. */
  public Readiness readiness() {
    if (readiness == null) {
      readiness = new Readiness(files);
    }
    return readiness;
  }

  /** The project that engines are made of: this one, unless it has copies or rescans itself. */
  Project runnable() {
    if (runnable == null) {
      ProjectFiles ready = readiness().files();
      runnable = ready.maps().equals(files.maps()) ? this : new Project(ready);
    }
    return runnable;
  }

  /** All errors and warnings, those about hand-written Java included. */
  public List<Finding> check() {
    return compilation().findings();
  }

  /**
   * The compiled engines. They are cached by the content of the project and of Mapwright.
   *
   * @throws ModelErrors if the project has any
   */
  public Engine engine() {
    return new EngineLoader(compiled(), files.libraries()).engine();
  }

  Map<String, byte[]> compiled() {
    EngineCache cache = new EngineCache(runnable().files);
    return cache.load().orElseGet(() -> cache.store(runnable().compilation().compile()));
  }

  /**
   * The job with this name or, with no name, the only one. Errors in other jobs do not matter.
   *
   * @throws ModelErrors if it or a map has any
   */
  public Job job(@Nullable String name) {
    Engine engine = engine();
    if (name == null ? engine.jobs().isEmpty() : engine.obstacles().containsKey(name)) {
      readiness().require(name);
      ModelErrors.throwIfAny(Echoes.drop(runnable().compilation().findingsOfJob(name)));
    }
    return RunRequest.choose(engine, name);
  }

  /** Runs the maps' tests whose title contains the given text. */
  public List<TestResult> test(String titlePart) {
    List<MapTest> chosen =
        engine().tests().stream().filter(test -> test.title().contains(titlePart)).toList();
    if (chosen.isEmpty()) {
      throw new Refusal(
          titlePart.isEmpty()
              ? "the project has no tests; add one, such as: test \"title\" { expect ... }"
              : "no test has \"" + titlePart + "\" in its title");
    }
    return new TestRunner(files.folders(), StandardConnectors.create()).run(chosen);
  }
}
