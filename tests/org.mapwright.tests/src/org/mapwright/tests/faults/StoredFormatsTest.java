package org.mapwright.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.tests.commands.Invocation;
import org.mapwright.tests.commands.OnStarter;

/**
 * What earlier versions have stored must go on opening, so {@code cases/formats} is never written
 * anew: a new format gets a folder of its own. The Portal's store is in its {@code AccessTest}.
 */
class StoredFormatsTest extends OnStarter {
  private static final String RUN = "runs/20270102-120000-000-Trial";

  @BeforeEach
  void takeTheSample() throws IOException {
    project = folder.resolve("sample");
    out = project.resolve("out");
    copyTree(Invocation.ROOT.resolve("tests/org.mapwright.tests/cases/formats/1"), project);
  }

  @Test
  void anOutputFolderAndItsKeysAreTakenOver() throws IOException {
    write("in/customers.csv", read("in/customers.csv").replace("00417,", "00400,New,D,A\n00417,"));
    mapwright("run", project).exits(0);
    assertTrue(
        read("out/customer.csv").matches("(?s).*\n102,New.*\n100,Anna.*"),
        read("out/customer.csv"));
    mapwright("diff", project.resolve(RUN), out).exits(1).prints("by customer_id", "+ 102");
  }

  @Test
  void anArchivedRunIsListedAndEqualsItsOutput() {
    mapwright("runs", project).exits(0).prints("20270102-120000-000-Trial", "passed");
    mapwright("diff", project.resolve(RUN), out).exits(0);
  }

  @Test
  void aPublishedMapServesItsSourceMap() throws IOException {
    usePublished(read("NewSystem.mw.published"));
    mapwright("check", project).exits(0);
  }

  @Test
  void aNewerPublishedMapIsNamedAsSuchWhateverItsSyntax() throws IOException {
    usePublished(
        read("NewSystem.mw.published")
            .replace("format 1", "format 2")
            .replace("object Customer", "entity Customer"));
    mapwright("check", project)
        .exits(1)
        .prints("error[newer-format]: this map was published in format 2", "1 error");
  }

  private void usePublished(String text) throws IOException {
    write("target.mw", text);
    Files.delete(project.resolve("jobs.mw"));
  }

  @Test
  void evidenceIsVerified() {
    mapwright("verify", project.resolve("evidence.zip")).exits(0).prints("the manifest is signed");
  }

  @Test
  void newerEvidenceIsNamedAsSuchWhateverItsShape() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(project.resolve("evidence.zip"))) {
      Files.writeString(zip.getPath("manifest.json"), "{\"format\": 2, \"run\": {}}");
    }
    mapwright("verify", project.resolve("evidence.zip"))
        .refuses("has format 2; use a newer Mapwright");
  }

  @ParameterizedTest
  @CsvSource({
    "out/.mapwright/files, 'mapwright-files ', run, .",
    "keys/.format, 'mapwright-keys ', run, .",
    "out/run.json, '\"format\": ', diff, out",
    RUN + "/record.json, '\"format\": ', diff, " + RUN
  })
  void aNewerFormatIsRefusedAndLeftAlone(String file, String label, String command, String subject)
      throws IOException {
    edit(file, label + 1, label + 2);
    String newer = read(file);
    Map<String, String> output = contents(out);
    Invocation done =
        command.equals("run")
            ? mapwright(command, project)
            : mapwright(command, project.resolve(subject), out);
    done.refuses(
        file + " was written by a newer Mapwright, in format 2; this one reads up to format 1");
    assertEquals(newer, read(file));
    assertEquals(output, contents(out));
  }

  @Test
  void keptRowsOfAnotherBuildAreJustNotUsed() throws IOException {
    write("runs/.memory/job-Trial/index", "of another build");
    write("runs/.memory/job-Trial/kept1", "rows");
    Map<String, String> output = contents(out);
    mapwright("run", project, "--rerun").exits(0);
    assertEquals(output.get("customer.csv"), read("out/customer.csv"));
    assertFalse(Files.exists(project.resolve("runs/.memory/job-Trial/kept1")));
  }
}
