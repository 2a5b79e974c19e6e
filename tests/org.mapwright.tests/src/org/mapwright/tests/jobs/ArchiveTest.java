package org.mapwright.tests.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mapwright.project.Project;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.InputChecksum;
import org.mapwright.project.runs.JobRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunStatus;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.tests.commands.OnStarter;

class ArchiveTest extends OnStarter {
  private List<ArchivedRun> runs() {
    return new RunArchive(project).runs();
  }

  private JobRun run(Progress progress) {
    Project opened = Project.open(project);
    RunRequest request =
        new RunRequest(
            opened.job(null), List.of(project), null, null, null, Map.of(), Budget.defaults());
    return JobRun.run(opened, request, "tester", progress);
  }

  @Test
  void aRunKeepsItsDefinitionItsInputsChecksumsAndItsFiles() throws Exception {
    mapwright("run", project).exits(0).prints("Archived as ");
    String map = read("target.mw");
    String translation = read("translations/Countries.csv");
    Map<String, String> written = contents(out);
    String checksum =
        HexFormat.of()
            .formatHex(
                MessageDigest.getInstance("SHA-256").digest(read("in/orders.csv").getBytes(UTF_8)));
    edit("target.mw", "trim(name)", "upper(name)");
    edit("translations/Countries.csv", "DE", "AT");
    mapwright("run", project).exits(0);

    ArchivedRun first = runs().get(1);
    assertEquals(map, Files.readString(first.definition().resolve("target.mw")));
    assertEquals(
        translation, Files.readString(first.definition().resolve("translations/Countries.csv")));
    assertEquals(written, contents(first.output()));
    mapwright("runs", project, first.id()).exits(0).prints(checksum, "passed");
    mapwright("runs", project, "--format", "json")
        .exits(0)
        .prints("\"id\": \"" + first.id(), "\"customer.csv\": 2");
    // The copies of the maps are no part of the project.
    mapwright("check", project).exits(0);
  }

  @Test
  void latestNamesTheNewestRunThatWroteItsOutput() throws IOException {
    mapwright("runs", project, "latest").refuses("no run of this project has finished yet");
    mapwright("run", project).exits(0);
    Files.delete(project.resolve("translations/Countries.csv"));
    mapwright("run", project).refuses("needs the file translations/Countries.csv, with the header");
    mapwright("runs", project, "latest").exits(0).prints(runs().get(1).id());
    mapwright("diff", "latest", out, "--project", project).exits(0);
  }

  @Test
  void eachTableHasAProcessLogAndOnlyWithErrorsAnErrorLog() throws IOException {
    edit("in/orders.csv", "19.95", "12x");
    mapwright("run", project).exits(1);
    assertEquals(RunStatus.REJECTIONS, runs().get(0).status());
    assertTrue(
        read("out/sales_order.errors.log")
            .startsWith("orders.csv:3: Customer 00417 / Order 1: INVALID_VALUE"));
    assertTrue(read("out/sales_order.process.log").contains("  customer_id = parent.id\n"));
    assertTrue(
        read("out/sales_order.process.log").contains("Rows written to sales_order.csv: 1\n"));
    edit("in/orders.csv", "12x", "12");
    mapwright("run", project).exits(0);
    assertFalse(Files.exists(out.resolve("sales_order.errors.log")));
  }

  @Test
  void anEditOfASmallOutputFileDoesNotReachTheArchive() throws IOException {
    mapwright("run", project).exits(0);
    Files.writeString(out.resolve("customer.csv"), "mine\n", StandardOpenOption.APPEND);
    assertEquals(List.of(), runs().get(0).changedFiles());
  }

  @Test
  void aLargeFileIsStoredOnceAndAnEditOfItIsNoticed() throws IOException {
    Files.write(
        project.resolve("in/orders.csv"),
        IntStream.range(1_000_000, 1_140_000)
            .mapToObj(i -> i + ",00417,01.01.2026,1000.00")
            .toList(),
        StandardOpenOption.APPEND);
    mapwright("run", project).exits(0);
    Path kept = runs().get(0).output().resolve("sales_order.csv");
    assertTrue(Files.isSameFile(kept, out.resolve("sales_order.csv")));
    edit("in/customers.csv", "Anna", "Anne");
    mapwright("run", project).exits(0);
    assertTrue(Files.isSameFile(kept, runs().get(0).output().resolve("sales_order.csv")));

    // The same size and the same time do not hide a change of a large input.
    FileTime time = Files.getLastModifiedTime(project.resolve("in/orders.csv"));
    edit("in/orders.csv", "80.00", "81.00");
    Files.setLastModifiedTime(project.resolve("in/orders.csv"), time);
    assertFalse(runs().get(0).record().inputs().stream().allMatch(InputChecksum::isCurrent));

    Files.writeString(kept, "mine\n", StandardOpenOption.APPEND);
    mapwright("runs", project, runs().get(0).id()).exits(1).prints("CHANGED");
    mapwright("diff", project).refuses("was changed or removed after its run");
  }

  @Test
  void aRunThatFailsIsArchivedWithItsReason() throws IOException {
    Files.delete(project.resolve("in/orders.csv"));
    mapwright("run", project).refuses("orders.csv");
    assertEquals(RunStatus.FAILED, runs().get(0).status());
    assertTrue(runs().get(0).record().message().contains("orders.csv"));
  }

  @Test
  void aRunShowsItsProgressAndCanBeCancelledFromOutside() {
    List<String> seen = new ArrayList<>();
    assertThrows(
        CancellationException.class,
        () ->
            run(
                (phase, done) -> {
                  if (seen.isEmpty()) {
                    seen.add(mapwright("runs", project).out());
                    mapwright("runs", project, runs().get(0).id(), "--prune")
                        .refuses("still running");
                    mapwright("runs", project, runs().get(0).id(), "--cancel").exits(0);
                  }
                }));
    assertTrue(seen.get(0).contains("running: Reading customers.csv"), seen.get(0));
    assertEquals(RunStatus.CANCELLED, runs().get(0).status());
    assertFalse(Files.exists(out));
  }

  @Test
  void aRunWhoseProcessIsGoneIsInterrupted() throws IOException {
    Path record = run(Progress.NONE).archived().orElseThrow().folder().resolve("record.json");
    Files.writeString(record, Files.readString(record).replace("PASSED", "RUNNING"));
    assertEquals(RunStatus.INTERRUPTED, runs().get(0).status());
  }

  @Test
  void pruningKeepsTheNewestResultsWhateverHasFailedSince() throws IOException {
    IntStream.range(0, 3).forEach(i -> run(Progress.NONE));
    String newest = runs().get(0).id();
    mapwright("run", project, "--set", "unknown=1").exits(2);
    mapwright("runs", project, "--prune", "--keep", 1, "--dry-run").exits(0).prints("Would remove");
    mapwright("runs", project, "--prune", "--older-than", 1).exits(0).prints("Nothing to remove");
    assertEquals(4, runs().size());
    mapwright("runs", project, "--prune", "--keep", 1).exits(0);
    assertEquals(
        List.of(RunStatus.FAILED, RunStatus.PASSED),
        runs().stream().map(ArchivedRun::status).toList());
    assertEquals(newest, runs().get(1).id());

    edit("jobs.mw", "run OldSystem", "run OldSystem keep 1 runs");
    mapwright("run", project).exits(0);
    assertEquals(2, runs().size());
    assertTrue(read("out/customer.csv").contains("Anna Berg"));
  }

  @Test
  void aRecordOfANewerFormatOrADamagedOneIsRefusedAndHidesNoOther() throws IOException {
    Path record = run(Progress.NONE).archived().orElseThrow().folder().resolve("record.json");
    String id = runs().get(0).id();
    String other = run(Progress.NONE).archived().orElseThrow().id();
    String sound = Files.readString(record);
    Files.writeString(record, sound.replace("\"format\": 1", "\"format\": 2"));
    mapwright("runs", project, id).refuses("newer Mapwright");
    mapwright("runs", project).exits(0).prints(other).complains("newer Mapwright");
    for (String damaged :
        List.of(
            "{\"format\": 1, \"job",
            "",
            sound.replace("PASSED", "FINE"),
            sound.replace("\"started\": \"", "\"started\": \"x"))) {
      Files.writeString(record, damaged);
      mapwright("runs", project, id).refuses("is damaged");
    }
  }

  @Test
  void aProjectThatCannotKeepRunsStillRuns() throws IOException {
    write("runs", "a file of the user's");
    mapwright("run", project, "--out", folder.resolve("elsewhere"))
        .exits(0)
        .complains("this run is not archived");
    assertTrue(Files.exists(folder.resolve("elsewhere/customer.csv")));
  }
}
