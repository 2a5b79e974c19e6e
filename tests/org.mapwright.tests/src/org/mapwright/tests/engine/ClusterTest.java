package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.connectors.FileTables;
import org.mapwright.project.Project;
import org.mapwright.runtime.cluster.ClusterDirector;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;

/** Holds the steps that Spark runs to the local run, in every build, as they need no Spark. */
class ClusterTest {
  @ParameterizedTest
  @CsvSource({
    "constraints,,100",
    "hierarchy,,100",
    "views,,40",
    "values,,100",
    "value-sets,Trial,100",
    "files,Delimited,40",
    "files,Xml,40",
    "../../../../examples/bank,,40000"
  })
  void tasksThatRunTwiceAndGetTheirParcelsInAnyOrderGiveTheLocalBytes(
      String name, @Nullable String jobName, long shardBytes, @TempDir Path folder)
      throws IOException {
    Path project = folder.resolve("project");
    Ran.copy(Ran.CASES.resolve(name).normalize(), project);
    Ran local =
        Ran.command(
            project,
            jobName == null ? List.of("run") : List.of("run", jobName),
            2,
            folder.resolve("local"));
    assertTrue(local.status() < 2, local.printed());
    Job job = Project.open(project).job(jobName);
    RunRequest request =
        new RunRequest(
            job,
            List.of(project),
            null,
            folder.resolve("cluster"),
            null,
            Map.of(),
            Budget.defaults());
    List<OneProcess> opened = new ArrayList<>();
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(job.target().getClass().getClassLoader());
    try {
      new ClusterDirector(
              request,
              new FileTables(),
              assignment -> {
                opened.add(new OneProcess(assignment));
                return opened.get(0);
              },
              shardBytes)
          .run(List.of());
    } finally {
      Thread.currentThread().setContextClassLoader(own);
      opened.forEach(OneProcess::close);
    }
    assertEquals(local.files(), Ran.filesIn(folder.resolve("cluster")));
  }
}
