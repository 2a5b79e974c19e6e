package org.mapwright.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.generator.Generator;
import org.mapwright.generator.JavaStubs;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.checks.Code;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Destination;
import org.mapwright.model.Job;
import org.mapwright.model.Named;
import org.mapwright.runtime.delivery.Receiver;

/** Checks that each rule and provider in Java is there, and compiles. */
public final class HandWrittenJava {
  private final Workspace workspace;
  private final ProjectFiles files;

  /** The workspace must have no errors. */
  public HandWrittenJava(Workspace workspace, ProjectFiles files) {
    this.workspace = workspace;
    this.files = files;
  }

  public List<Finding> check() {
    List<WholeMap> maps =
        workspace.analysis().maps().all().stream()
            .filter(map -> !JavaStubs.handWritten(map).isEmpty())
            .toList();
    List<Finding> findings = missingDeliveries();
    if (maps.isEmpty() && files.java().isEmpty()) {
      return findings;
    }
    JavaStubs stubs = new JavaStubs(workspace.analysis());
    Map<String, WholeMap> byPath = new HashMap<>();
    for (WholeMap map : maps) {
      Optional<String> path =
          files.java().keySet().stream()
              .filter(file -> ("/" + file).endsWith("/" + stubs.path(map)))
              .findFirst();
      path.ifPresentOrElse(
          found -> byPath.put(found, map),
          () ->
              JavaStubs.handWritten(map)
                  .forEach(element -> findings.add(missing(element, map, stubs))));
    }
    if (findings.isEmpty()) {
      for (JavaCompiler.Mistake mistake :
          new JavaCompiler(Generator.onDemand(workspace.analysis()), files.libraries())
              .compile(files.java())
              .mistakes()) {
        if (files.java().containsKey(mistake.path())) {
          findings.add(finding(mistake, byPath.get(mistake.path()), stubs));
        }
      }
    }
    return findings;
  }

  /** A class that is not among the sources may still be in a library; then the run finds out. */
  private List<Finding> missingDeliveries() {
    List<Finding> findings = new ArrayList<>();
    for (Job job : workspace.analysis().maps().jobs()) {
      for (Destination destination : job.getDestinations()) {
        String name = destination.getJava();
        if (name != null && files.libraries().isEmpty()) {
          String path = "/" + name.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
          if (files.java().keySet().stream().noneMatch(file -> file.endsWith(path))) {
            findings.add(
                workspace.error(
                    Code.JAVA_MISSING,
                    "there is no class " + name,
                    "write java" + path + ", which implements " + Receiver.class.getName(),
                    job));
          }
        }
      }
    }
    return findings;
  }

  private Finding finding(JavaCompiler.Mistake mistake, @Nullable WholeMap map, JavaStubs stubs) {
    for (Named element : map == null ? List.<Named>of() : JavaStubs.handWritten(map)) {
      if (stubs.methodName(element).equals(mistake.unimplemented())) {
        return missing(element, requireNonNull(map), stubs);
      }
    }
    return Finding.at(
        Code.JAVA_ERROR,
        true,
        mistake.message(),
        "correct the Java; jars that it needs go in lib/",
        mistake.path(),
        requireNonNull(files.java().get(mistake.path())),
        mistake.offset(),
        mistake.length());
  }

  private Finding missing(Named element, WholeMap map, JavaStubs stubs) {
    Problem problem = notImplemented(element, map, stubs);
    return workspace.error(problem.code(), problem.message(), problem.help(), element);
  }

  static Problem notImplemented(Named element, WholeMap map, JavaStubs stubs) {
    return new Problem(
        Code.JAVA_MISSING,
        element.getName() + " is not implemented in " + stubs.path(map),
        "write `public " + stubs.signature(element) + "` there; `mapwright stubs` starts the file",
        element);
  }

  /** Writes the class of each map that has none, and returns the paths. Changes no file. */
  public List<String> writeStubs() {
    JavaStubs stubs = new JavaStubs(workspace.analysis());
    List<String> written = new ArrayList<>();
    for (WholeMap map : workspace.analysis().maps().all()) {
      Path file = files.folder().resolve(stubs.path(map));
      if (!JavaStubs.handWritten(map).isEmpty()
          && !Files.exists(file)
          && !ProjectFiles.isBorrowed(Workspace.fileOf(map.first()))) {
        ProjectFiles.replace(file, stubs.classStub(map));
        written.add(stubs.path(map));
      }
    }
    return written;
  }

  /** Does that for a project whose maps have no errors. */
  public static List<String> writeStubs(Project project) {
    ModelErrors.throwIfAny(project.compilation().modelFindings());
    return new HandWrittenJava(project.compilation().workspace(), project.files()).writeStubs();
  }
}
