package org.mapwright.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.project.Project;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.JobRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.project.runs.RunStatus;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.engine.Job;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.tests.commands.Invocation;
import org.mapwright.tests.commands.OnStarter;

/** Whatever happens to a run, the last good output stays whole, and the next needs no clean-up. */
class FaultsTest extends OnStarter {
  /** With 1, each change to the disk fails in turn. */
  private static final int STRIDE = Integer.getInteger("mapwright.stride", 23);

  private final Disk disk = new Disk();
  private Map<String, String> before;
  private Project opened;
  private Job job;

  /** A project that has run once, and whose next run changes rows and gives out a key. */
  @BeforeEach
  void runOnce() throws IOException {
    addToTarget("generated key serial(number: text(9)) from 100");
    edit("target.mw", "\"C\" + number", "toText(serial(number))");
    mapwright("run", project).exits(0);
    before = contents(out);
    edit("in/orders.csv", "80.00", "81.00");
    write("in/customers.csv", read("in/customers.csv") + "00420,New,D,A\n");
    opened = Project.open(disk.path(project));
    job = opened.job(null);
  }

  private JobRun run(boolean rerun, Progress progress) {
    RunRequest request =
        new RunRequest(
            job,
            opened.files().folders(),
            null,
            null,
            null,
            Map.of(),
            new Budget(1, Budget.DEFAULT_MEMORY));
    return JobRun.run(opened, request.withRerun(rerun), "test", progress);
  }

  private JobRun run(boolean rerun) {
    return run(rerun, (phase, done) -> {});
  }

  @ParameterizedTest
  @EnumSource
  void aRunWhoseDiskFailsAtAnyChangeLosesNothing(Disk.Trouble trouble) throws IOException {
    Path start = folder.resolve("start");
    copyTree(project, start);
    run(false);
    int changes = disk.changes();
    assertTrue(changes > 100, "the run must go through the disk's paths");
    Map<String, String> after = contents(out);
    String keys = read("keys/serial.keys.csv");
    int refused = 0;
    for (int change = 5 * trouble.ordinal() % STRIDE; change < changes; change += STRIDE) {
      Folders.delete(project);
      copyTree(start, project);
      disk.plan(trouble, change);
      boolean passed = passes(change % 3 == 0);
      refused += passed ? 0 : 1;
      String moment = change + ": " + disk.failed();
      if (trouble == Disk.Trouble.KILLED) {
        assertWholeOrMarked(after, moment);
      } else {
        assertEquals(passed ? after : before, contents(out), moment);
      }
      disk.plan(trouble, Integer.MAX_VALUE);
      assertEquals(List.of(), run(change % 2 == 0).warnings(), moment);
      assertEquals(after, contents(out), moment);
      assertEquals(keys, read("keys/serial.keys.csv"), moment);
      assertEquals(2, list(out.resolve(".mapwright")).size(), moment);
      assertArchiveIsSound(moment);
    }
    assertTrue(refused > 0);
  }

  private boolean passes(boolean rerun) {
    try {
      run(rerun);
      return true;
    } catch (Refusal e) {
      assertTrue(
          e.getMessage().matches("cannot .*: (No space left on device|Input/output error)"),
          e.getMessage());
      return false;
    }
  }

  /** Between the renames there is no run.json, and never are files of two runs side by side. */
  private void assertWholeOrMarked(Map<String, String> after, String moment) throws IOException {
    Map<String, String> found = contents(out);
    assertTrue(
        Stream.of(before, after)
            .anyMatch(
                whole ->
                    found.containsKey("run.json")
                        ? found.equals(whole)
                        : whole.entrySet().containsAll(found.entrySet())),
        moment);
  }

  private void assertArchiveIsSound(String moment) {
    RunArchive.Listing listing = new RunArchive(project).list();
    assertEquals(List.of(), listing.unreadable(), moment);
    for (ArchivedRun run : listing.runs()) {
      assertNotEquals(RunStatus.RUNNING, run.status(), moment);
      assertEquals(List.of(), run.changedFiles(), moment);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"in/customers.csv", "in/orders.csv"})
  void anInputThatChangesWhileTheSourcesAreReadIsRefused(String file) throws IOException {
    Path input = project.resolve(file);
    FileTime modified = Files.getLastModifiedTime(input);
    Progress meddler =
        once(
            "Reading",
            () -> {
              write(file, read(file).replace("00418", "00481"));
              Files.setLastModifiedTime(input, modified);
            });
    Refusal refusal = assertThrows(Refusal.class, () -> run(false, meddler));
    assertTrue(
        refusal.getMessage().startsWith(input + " changed while the run was reading"),
        refusal.getMessage());
    assertEquals(before, contents(out));
    edit(file, "00481", "00418");
    mapwright("run", project, "--rerun").exits(0);
    assertTrue(
        read("out/sales_order.csv").contains("81.00")
            && read("out/customer.csv").contains("1250.50"));
  }

  @Test
  void whatHasBeenReadMayChange() throws IOException {
    String sum = Sha256.of(project.resolve("in/orders.csv"));
    Progress translator = once("Reading", () -> write("translations/Countries.csv", "old,new\n"));
    Progress supplier = once("Joining", () -> edit("in/orders.csv", "81.00", "82.00"));
    JobRun ran =
        run(
            false,
            (phase, done) -> {
              translator.update(phase, done);
              supplier.update(phase, done);
            });
    assertTrue(read("in/orders.csv").contains("82.00"));
    assertTrue(read("out/sales_order.csv").contains("81.00"));
    assertTrue(
        ran.archived().orElseThrow().record().inputs().stream()
            .anyMatch(input -> input.sha256().equals(sum)));
  }

  @Test
  void aSecondRunIsRefusedAndDoesNotDisturbTheFirst() throws IOException {
    opened = Project.open(project);
    List<Invocation> others = new ArrayList<>();
    run(
        false,
        once(
            "Joining",
            () -> {
              others.add(mapwright("run", project));
              // Another output, but the same generated keys.
              others.add(mapwright("run", project, "--out", folder.resolve("other")));
            }));
    others.get(0).refuses("another run is writing to " + out);
    others.get(1).refuses("another run is writing to " + project.resolve("keys"));
    mapwright("run", project, "--out", folder.resolve("other")).exits(0);
    assertEquals(contents(folder.resolve("other")), contents(out));
    assertArchiveIsSound("");
  }

  @Test
  void whatAKillLeftInTheArchiveIsRemoved() throws IOException {
    write("runs/.20200101-000000-000-Trial/output/customer.csv", "half pruned");
    write("runs/20200101-000000-001-Trial/.mapwright/lock", "");
    write("runs/20200101-000000-002-Trial/output/customer.csv", "lost its record");
    run(false);
    assertFalse(Files.exists(project.resolve("runs/.20200101-000000-000-Trial")));
    assertFalse(Files.exists(project.resolve("runs/20200101-000000-001-Trial")));
    assertEquals("lost its record", read("runs/20200101-000000-002-Trial/output/customer.csv"));
  }

  @FunctionalInterface
  private interface Meddling {
    void run() throws IOException;
  }

  private static Progress once(String start, Meddling meddling) {
    AtomicBoolean due = new AtomicBoolean(true);
    return (phase, done) -> {
      try {
        if (phase.startsWith(start) && due.getAndSet(false)) {
          meddling.run();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
