package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JobFormTest extends OnPortal {
  private Client.Answer set(String job, String what, String value) {
    return admin.post("/jobs/" + job + "/edit", "what", what, "value", value);
  }

  @Test
  void aJobIsCreatedUnfinishedFilledInRunRenamedAndDeleted() throws IOException {
    String before = read("jobs.mw");
    admin.submit("/jobs", "name", "Night").says("unfinished", "It lacks a Source Map");
    admin.post("/jobs/Night/start").is(422).says("cannot run");
    set("Night", "DESCRIPTION", "Say \"hi\" } */ \\u0022 <b>").is(303);
    set("Night", "RUN", "Old").is(303);
    set("Night", "OUTPUT", "results/night").is(303);
    set("Night", "TOLERATE", "lots").is(422).says("a number");
    set("Night", "TOLERATE", "90").is(303);
    admin
        .post("/jobs/Night/edit", "what", "parameter", "name", "cutover", "value", "2029-02-28")
        .is(303);
    assertTrue(read("jobs.mw").startsWith(before), read("jobs.mw"));
    for (String step : List.of("describe", "scope", "output", "tables", "data", "review")) {
      admin
          .get("/jobs/Night/edit?step=" + step)
          .says("can run", "tolerate 90% rejected")
          .lacks("\\u0022 <b>");
    }
    admin.submit("/jobs/Night/start").says("Night passed");
    assertTrue(read("results/night/party.csv").contains("2029-02-28"));
    admin.submit("/jobs/Night/rename", "name", "Late night").says("Edit Late night");
    admin.submit("/jobs/Late%20night/delete").says("is deleted");
    assertEquals(before.strip(), read("jobs.mw").strip());
    admin.get("/audit").says("ada edited a job job Night Set run + run Old");
  }

  @Test
  void aJobIsGivenAFormatAndAFileThatStaysInItsInputFolder() throws IOException {
    Files.move(project.resolve("in/cards.csv"), project.resolve("in/cards-june.csv"));
    for (String path : List.of("../jobs.mw", "/in/cards.csv", ".portal/x", "*/../../x")) {
      admin.post("/jobs/Trial/edit", "what", "file", "table", "Old.cards", "value", path).is(422);
    }
    admin
        .post("/jobs/Trial/edit", "what", "file", "table", "Old.cards", "value", "cards-*.csv")
        .is(303);
    admin.get("/jobs/Trial/edit?step=data").says("File of Old.cards", "cards-*.csv");
    set("Trial", "TOLERATE", "90").is(303);
    set("Trial", "SEPARATOR", "tab").is(303);
    set("Trial", "EXTENSION", "mw").is(303);
    admin.post("/jobs/Trial/start").is(422).says("cannot run");
    set("Trial", "EXTENSION", "tsv").is(303);
    admin
        .post("/jobs/Trial/edit", "what", "parameter", "name", "cutover", "value", "2029-02-28")
        .is(303);
    admin.submit("/jobs/Trial/start").says("Trial passed", "party.tsv");
    assertTrue(read("out/party.tsv").contains("\t2029-02-28"));
  }

  @Test
  void onlyAnAdminHasRunsRemoved() throws IOException {
    String before = read("jobs.mw");
    invite("olga", "operator", true).post("/jobs/Trial/edit", "what", "KEEP", "value", "1").is(403);
    assertEquals(before, read("jobs.mw"));
  }

  @Test
  void aTableIsMappedFromPastedSql() throws IOException {
    write(
        "plain.mw",
        "target map Plain {\n  structure names {\n    name: text\n  }\n}\n\nsource map Extract for Plain {\n  table customers from \"customers.csv\" {\n    NAME: text\n    COUNTRY: text\n  }\n}\n");
    admin.submit("/jobs", "name", "Names");
    set("Names", "RUN", "Extract").is(303);
    invite("otto", "operator", false)
        .post("/jobs/Names/edit", "what", "mapping", "table", "names")
        .is(403);
    admin.submit(
        "/jobs/Names/edit",
        "what",
        "mapping",
        "table",
        "names",
        "join",
        "customers",
        "filter",
        "WHERE COUNTRY = 'GER' LIMIT 1");
    admin
        .submit(
            "/jobs/Names/edit",
            "what",
            "field",
            "table",
            "names",
            "name",
            "name",
            "status",
            "approved",
            "value",
            "upper(NAME)")
        .says("can run");
    admin.submit("/jobs/Names/start").says("Names passed");
    assertEquals("name\nYORICK VANE\n", read("out/names.csv"));
    admin.open("/").says("Names, as of", "Root objects delivered 100% 1 of 1");
  }

  @Test
  void nothingTypedLeadsOutOfTheDataFoldersOrAddsCode() throws IOException {
    Files.createSymbolicLink(
        project.resolve("link"), Files.createDirectory(folder.resolve("outside")));
    String before = read("jobs.mw");
    for (String path :
        List.of(
            "..",
            "../x",
            "in/../..",
            folder.toString(),
            ".",
            "java/migration",
            "LIB",
            ".portal",
            "runs/x",
            "translations",
            "keys",
            "link/x",
            "a\\b")) {
      String words =
          set("Trial", path.length() % 2 == 0 ? "INPUT" : "OUTPUT", path).is(422).words();
      assertTrue(
          words.matches(
              ".*(Give a folder below|holds the project's own files|is not below the project).*"),
          words);
    }
    set("Trial", "KEYS", "elsewhere").is(404);
    for (String value :
        List.of("1 deliver to java \"a.B\"", "1 } job X { output \"/tmp\"", "1 output \"..\"")) {
      admin
          .post("/jobs/Trial/edit", "what", "parameter", "name", "cutover", "value", value)
          .is(422);
      set("Trial", "TOLERATE", value).is(422);
      admin
          .post("/jobs/Trial/edit", "what", "mapping", "table", "card", "join", "cards {} " + value)
          .is(422);
    }
    admin.post("/jobs", "name", "X { deliver to java \"a.B\" } job Y").is(422);
    assertEquals(before, read("jobs.mw"));
    set("Trial", "EXTENSION", "mw").is(303);
    admin.post("/jobs/Trial/start").is(422).says("cannot run");
  }

  @Test
  void aCommentThatOneFieldOpensAndAnotherClosesSmugglesNothingIn() throws IOException {
    admin
        .post("/jobs/Trial/edit", "what", "parameter", "name", "cutover", "value", "#2027-01-01")
        .is(303);
    set("Trial", "DESCRIPTION", "*/ deliver to java 'a.B' //").is(303);
    admin.post(
        "/jobs/Trial/edit", "what", "parameter", "name", "cutover", "value", "#2027-01-01 /*");
    assertFalse(read("jobs.mw").contains("/*"), read("jobs.mw"));
  }

  @Test
  void aParameterThatBecomesPartOfAFileNameCannotLeaveItsFolder() throws IOException {
    write(
        "rates.mw",
        "target map Core {\n  parameter edition: text = \"a\"\n  dynamic value set Rates (key code: text) from edition + \".csv\"\n}\n");
    restart();
    for (String value : List.of("../secret", "/etc/secret", "..", "a\\b")) {
      admin.post("/jobs/Trial/start", "set-edition", value).is(422).says("builds file names");
      admin
          .program("operator", false)
          .postJson("/api/v1/jobs/Trial/runs", Map.of("parameters", Map.of("edition", value)))
          .is(422);
      admin
          .post("/jobs/Trial/edit", "what", "parameter", "name", "edition", "value", value)
          .is(422);
    }
    admin
        .post(
            "/jobs/Trial/edit", "what", "parameter", "name", "edition", "value", "\".\" + \"./x\"")
        .is(422);
    admin
        .post("/jobs/Trial/edit", "what", "parameter", "name", "edition", "value", "2027-spring")
        .is(303);
  }
}
