package org.mapwright.runtime.cluster;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Engine;

/**
 * What each machine of a cluster needs to know of a run.
 *
 * @param id tells this run from any other
 * @param home the driver's working directory, from which relative paths start
 * @param work the folder that all machines share
 * @param shardBytes about how many bytes of rows one task works on
 */
public record Assignment(
    String id,
    String job,
    File home,
    List<File> projects,
    File input,
    String language,
    Map<String, String> settings,
    Map<String, File> files,
    int threads,
    long memory,
    File work,
    long shardBytes)
    implements Serializable {
  static Assignment of(RunRequest request, Path work, long shardBytes) {
    Map<String, File> files = new HashMap<>();
    request.files().forEach((table, file) -> files.put(table, file.toFile()));
    return new Assignment(
        java.util.UUID.randomUUID().toString(),
        request.job().name(),
        new File("").getAbsoluteFile(),
        request.projects().stream().map(Path::toFile).toList(),
        request.inputFolder().toFile(),
        request.messageLanguage(),
        request.allSettings(),
        files,
        request.limits().threads(),
        request.limits().memory(),
        work.toAbsolutePath().toFile(),
        shardBytes);
  }

  RunRequest request(Engine engine) {
    // Where it can, a path stays as it was given, as events and errors quote it.
    Path base = home.equals(new File("").getAbsoluteFile()) ? Path.of("") : home.toPath();
    Map<String, Path> named = new HashMap<>();
    files.forEach((table, file) -> named.put(table, base.resolve(file.toPath())));
    return new RunRequest(
            RunRequest.choose(engine, job),
            projects.stream().map(project -> base.resolve(project.toPath())).toList(),
            base.resolve(input.toPath()),
            null,
            language,
            settings,
            new Budget(threads, memory))
        .withFiles(named);
  }

  Path part(String name, int task) {
    return work.toPath().resolve(name + "-" + task);
  }
}
