package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.LAUNCHER;
import static org.mapwright.tests.commands.Invocation.await;
import static org.mapwright.tests.commands.Invocation.mapwright;
import static org.mapwright.tests.commands.Invocation.process;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only a process of its own can show. */
class LauncherTest extends OnStarter {
  @Test
  void theLauncherWorksThroughALinkAndPassesOnTheStatus() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("mw"), LAUNCHER);
    String version = await(process(link, "--version")).exits(0).out();
    assertTrue(version.matches("Mapwright \\d+\\.\\d+\\.\\d+\n"), version);
    await(process(link, "check", folder.resolve("absent"))).refuses("is not a folder");
    Files.delete(link);
  }

  @Test
  void aKilledRunNeedsNoCleanUp() throws Exception {
    declareJavaRule();
    implementJavaRule(
        """
        if (System.getenv("HANG") != null && name.startsWith("Alder")) {
          System.out.println("half-way");
          new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
        }
        return name;
        """);
    mapwright("run", project).exits(0);
    Map<String, String> before = contents(out);
    edit("in/orders.csv", "80.00", "81.00");

    ProcessBuilder hanging = process(LAUNCHER, "run", project).redirectErrorStream(true);
    hanging.environment().put("HANG", "yes");
    Process run = hanging.start();
    try (BufferedReader lines = run.inputReader()) {
      assertEquals("half-way", lines.readLine());
      mapwright("run", project).refuses("another run is writing");
    } finally {
      run.destroyForcibly().waitFor();
    }
    assertEquals(before, contents(out));

    mapwright("run", project).exits(0);
    mapwright("run", project, "--out", folder.resolve("clean")).exits(0);
    assertEquals(contents(folder.resolve("clean")), contents(out));
    assertNotEquals(before, contents(out));
    assertEquals(2, list(out.resolve(".mapwright")).size());
  }

  @Test
  void wideRowsOfMoreThanTheWholeHeapAreMigrated() throws Exception {
    int rows = 200;
    String wide = "x".repeat(1 << 20);
    edit("source.mw", "text(80)", "text");
    edit("target.mw", "text(80)", "text");
    try (Writer customers =
        Files.newBufferedWriter(project.resolve("in/customers.csv"), StandardOpenOption.APPEND)) {
      for (int row = 0; row < rows; row++) {
        customers.append(row + "," + wide + ",D,A\n");
      }
    }
    await(process(LAUNCHER, "run", project, "--memory", "256m", "--threads", "4")).exits(0);
    try (Stream<String> lines = Files.lines(out.resolve("customer.csv"))) {
      assertEquals(rows, lines.filter(line -> line.contains(wide)).count());
    }
  }
}
