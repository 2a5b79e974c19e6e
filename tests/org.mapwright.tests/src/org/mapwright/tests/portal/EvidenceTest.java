package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class EvidenceTest extends OnPortal {
  private static void expect(int status, String words, Printed printed) {
    assertEquals(status, printed.status(), printed.text());
    assertTrue(printed.text().contains(words), printed.text());
  }

  /** A copy of the evidence in which an entry has been edited, or with null removed. */
  private Path altered(Path evidence, String entry, UnaryOperator<String> edit) throws IOException {
    Path copy =
        Files.copy(evidence, folder.resolve("altered.zip"), StandardCopyOption.REPLACE_EXISTING);
    try (FileSystem zip = FileSystems.newFileSystem(copy)) {
      Path file = zip.getPath(entry);
      String text = edit.apply(Files.exists(file) ? Files.readString(file) : "");
      Files.deleteIfExists(file);
      if (text != null) {
        Files.writeString(file, text);
      }
    }
    return copy;
  }

  @Test
  void theEvidenceHoldsWhatTheRunUsedAndEveryChangeToItIsFound() throws IOException {
    String run = "/runs/" + run();
    String key =
        admin
            .submit(
                run + "/sign-off",
                "capacity",
                "Retail",
                "verdict",
                "approve",
                "remark",
                "<i>Fine</i>")
            .says("ada, for Retail")
            .find("--key (\\w+)");
    append("translations/Countries.csv", "LATER,XX,1\n");
    Path evidence =
        Files.write(folder.resolve("evidence.zip"), admin.get(run + "/evidence").is(200).bytes());
    try (FileSystem zip = FileSystems.newFileSystem(evidence)) {
      assertEquals(read("target.mw"), Files.readString(zip.getPath("definition/target.mw")));
      assertTrue(
          Files.readString(zip.getPath("definition/translations/Countries.csv"))
              .endsWith("GB,GB,2\n"));
      assertTrue(Files.readString(zip.getPath("specification.html")).contains("UNKNOWN_COUNTRY"));
      assertTrue(Files.readString(zip.getPath("parameters.json")).contains("2027-01-31"));
      assertTrue(Files.readString(zip.getPath("index.html")).contains("&lt;i&gt;Fine"));
    }
    expect(
        0,
        "ada (Retail) approved",
        mapwright(
            "verify",
            evidence,
            "--key",
            key,
            "--in",
            project.resolve("in"),
            "--out",
            project.resolve("out")));
    expect(0, "whose key that is was not checked", mapwright("verify", evidence));
    expect(1, "the expected key is 00", mapwright("verify", evidence, "--key", "00"));
    expect(
        1,
        "sign-offs.json has been changed",
        mapwright(
            "verify", altered(evidence, "sign-offs.json", text -> text.replace("ada", "eve"))));
    expect(
        1,
        "totals.csv has been removed",
        mapwright("verify", altered(evidence, "totals.csv", text -> null)));
    expect(
        1,
        "more.mw has been added",
        mapwright("verify", altered(evidence, "definition/more.mw", text -> "x")));
    expect(
        1,
        "manifest has been changed",
        mapwright(
            "verify",
            altered(evidence, "manifest.json", text -> text.replace("\"ada\"", "\"eve\""))));
    expect(
        2,
        "use a newer Mapwright",
        mapwright(
            "verify",
            altered(
                evidence,
                "manifest.json",
                text -> text.replace("\"format\": 1", "\"format\": 2"))));
    expect(2, "is no evidence file", mapwright("verify", project.resolve("jobs.mw")));
    append("in/cards.csv", "K9009,K8001\n");
    expect(
        1,
        "cards.csv is not the run's input",
        mapwright("verify", evidence, "--in", project.resolve("in")));
    append(run.substring(1) + "/output/party.csv", "P1,Added,DE,2027-01-31\n");
    admin.get(run + "/evidence").is(422).says("no longer as the run wrote them: party.csv");
  }
}
