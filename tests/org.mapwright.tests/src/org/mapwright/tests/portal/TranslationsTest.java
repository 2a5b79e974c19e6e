package org.mapwright.tests.portal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.connectors.report.WorkbookWriter;

class TranslationsTest extends OnPortal {
  private static final String FILE = "translations/Countries.csv";
  private static final String WORKBOOK = "/translations/Countries/workbook";

  private Client program;

  @BeforeEach
  void makeToken() {
    program = admin.program("translator", true);
  }

  /** Rows have a bar between their cells. Returns the result, and then the marks. */
  private String edit(String set, String was, String now) {
    Map<String, String[]> edit = new HashMap<>();
    edit.put("was", was == null ? null : was.split("\\|", -1));
    edit.put("now", now == null ? null : now.split("\\|", -1));
    JsonObject outcome =
        program
            .postJson("/api/v1/translations/" + set + "/rows", Map.of("edits", List.of(edit)))
            .is(200)
            .json()
            .getAsJsonArray("outcomes")
            .get(0)
            .getAsJsonObject();
    return outcome.get("result").getAsString()
        + " "
        + outcome.getAsJsonArray("marks").asList().stream()
            .map(JsonElement::getAsString)
            .collect(Collectors.joining("|"));
  }

  @Test
  void missedValuesComeMostFrequentFirstAndTheNextRunRecordsWhatItUsed() throws IOException {
    String first = run();
    program
        .get("/api/v1/translations/Countries")
        .says(
            "\"missed\":[{\"row\":[\"GER\",\"\",\"\"],\"stored\":null,\"events\":2},{\"row\":[\"=1+1\"");
    program.get("/api/v1/translations/Fees").says("\"missed\":[{\"row\":[\"70\",\"70\",\"\"]");
    assertEquals("SAVED ||", edit("Countries", null, "GER|DE|1"));
    assertEquals("SAVED ||", edit("Fees", null, "10|99|2,25"));
    admin
        .open("/translations")
        .says("ISO has them. 1 to do 1 4 1", "Fees of Core none known 0 2 1");
    String second = run();
    admin.get("/runs/" + second + "/file?name=account.csv").says("K8004,PK7005,2.25");
    admin.get("/runs/" + second + "/file?name=definition/" + FILE).says("GER,DE,1");
    admin.get("/runs/" + first + "/file?name=definition/" + FILE).is(200).lacks("GER");
  }

  @Test
  void missedValuesGetSuggestionsFromOtherRowsAndFromWhatTheTargetAllows() throws IOException {
    append("in/customers.csv", "K7006,Tess,gb \nK7007,Sam,FRA\n");
    run();
    Client.until(
            () -> admin.get("/translations/Countries"), page -> page.words().contains("missed 2×"))
        .says("Use GB, 2 spelt like GB");
    write(
        "more.mw",
        """
        target map Core {
          translation value set Kinds (key old: text, kind: text(9))
          lookup rule kindOf = Kinds.kind
          structure kinds { kind: text(9) in ("SAVINGS", "CURRENT") }
          object Kind {
            key external old: text
            let found = kindOf(old) on notFound rejects root
            deliver kinds { kind = found }
          }
        }
        source map Old for Core { export Kind from customers { old = NAME } }
        """);
    append("in/customers.csv", "K7008,Sav,D\n");
    run();
    Client.until(() -> admin.get("/translations/Kinds"), page -> page.words().contains("missed 1×"))
        .says("Use SAVINGS");
  }

  @Test
  void lookupsThatFireNoEventListWhatTheyMissedAndSoDoesARerun() throws IOException {
    write(
        "target.mw",
        read("target.mw")
            .replace("Countries.iso", "Countries.iso default \"ZZ\"")
            .replace("on notFound UNKNOWN_COUNTRY(country)", "")
            .replace("on notFound NO_FEE(size)", "on notFound ignore")
            .replace("paced(name)\n", "name\n"));
    run();
    String missed = read("out/events.missed.csv");
    assertEquals(
        """
        missed,lookups
        "Countries[""GER""]",2
        "Countries[""=1+1""]",1
        "Fees[""70""]",1
        """,
        missed);
    program
        .get("/api/v1/translations/Countries")
        .says("[\"GER\",\"\",\"\"],\"stored\":null,\"events\":2");
    assertEquals("SAVED ||", edit("Fees", null, "10|99|2,25"));
    mapwright("run", project, "--rerun");
    assertEquals(missed.replaceFirst("\"Fees.*\n", ""), read("out/events.missed.csv"));
    append(FILE, "GER,DE,1\n=1+1,XX,1\n");
    mapwright("run", project, "--rerun");
    assertFalse(Files.exists(project.resolve("out/events.missed.csv")));
  }

  @Test
  void whatRunsHaveMissedIsCustomerData() throws IOException {
    run();
    Client tom = invite("tom", "translator", false);
    tom.program("translator", true).get("/api/v1/translations/Countries").says("GB").lacks("GER");
    Client.Answer grid = tom.get("/translations/Countries").says("missed values: 2");
    assertFalse(grid.text().contains("GER"));
    assertEquals(4, sheets(tom.get(WORKBOOK)).get(0).size());
  }

  @Test
  void aWorkbookOrAnotherEncodingIsEditedInPlace() throws IOException {
    Path workbook = project.resolve("translations/codes.xlsx");
    try (OutputStream out = Files.newOutputStream(workbook);
        WorkbookWriter book = new WorkbookWriter(out)) {
      book.sheet("Notes", List.of("note"));
      book.row(List.of("keep me"));
      book.sheet("Codes", List.of("why", "zone", "old", "iso"));
      book.row(List.of("big", 1L, "D", "DE"));
      book.row(List.of("gone", 2L, "GB", "GB"));
      book.row(Arrays.asList("near", null, "A"));
    }
    Path fees = project.resolve("translations/Fees.csv");

    write(
        "target.mw",
        read("target.mw")
            .replace("zone: integer)", "zone: integer) from \"translations/codes.xlsx\"")
            .replace(
                "\"0,00\")",
                "\"0,00\", use: text?) from \"translations/Fees.csv\" encoding \"ISO-8859-1\""));
    Files.writeString(fees, "least;most;fee;use\n0;9;1,50;Süd\n", ISO_8859_1);
    restart();
    makeToken();

    assertEquals("SAVED ||", edit("Countries", "A||", "A|AT|1"));
    assertEquals("SAVED ||", edit("Countries", "GB|GB|2", null));
    assertEquals("SAVED ||", edit("Countries", null, "=1+1|XX|7"));
    assertEquals("SAVED |||", edit("Fees", null, "10|99|2,25|Köln"));
    assertEquals(
        "WRONG |||The file's encoding lacks a character of this",
        edit("Fees", null, "100|200|3|Łódź"));

    assertEquals(
        "least;most;fee;use\n0;9;1,50;Süd\n10;99;2,25;Köln\n", Files.readString(fees, ISO_8859_1));
    String run = run();
    admin.get("/runs/" + run + "/file?name=account.csv").says("K8004,PK7005,2.25");
    assertEquals(
        List.of(
            List.of("note", "keep me"),
            List.of("why|zone|old|iso", "big|1|D|DE", "near|1|A|AT", "|7|=1+1|XX")),
        sheets(admin.get("/runs/" + run + "/file?name=definition/translations/codes.xlsx")));
  }

  @Test
  void aBorrowedTargetMapRunsAndItsTranslationsStayItsOwn() throws IOException {
    Path lender = Files.createDirectory(folder.resolve("core"));
    for (String name : List.of("target.mw", "java", "translations")) {
      Files.move(project.resolve(name), lender.resolve(name));
    }
    Files.copy(project.resolve("source.mw"), lender.resolve("source.mw"));
    Files.copy(project.resolve("jobs.mw"), lender.resolve("jobs.mw"));
    borrowed = List.of(lender);
    restart();
    makeToken();

    String run = run();
    admin.get("/runs/" + run + "/file?name=definition/" + FILE).says("GB,GB,2");
    admin.open("/tracking/object?type=Customer&key=K7001").says("Zenobia Quill");
    admin.get("/runs/" + run + "/evidence").is(200);
    admin.get("/jobs/Trial/edit").says("can run");
    program.get("/api/v1/translations/Countries").says("GER", "GB");
    program
        .postJson(
            "/api/v1/translations/Countries/rows",
            Map.of("edits", List.of(Map.of("now", List.of("F", "FR", "1")))))
        .is(422)
        .says("is edited there");
    assertFalse(Files.exists(project.resolve("translations")));
  }

  @Test
  void aWrongCellIsMarkedAndNothingThatARunWouldRefuseIsSaved() throws IOException {
    String before = read(FILE);
    assertEquals(
        "WRONG |iso: \"FRA\" is too long for text(2)|zone: \"one\" cannot be read as integer (-1234)",
        edit("Countries", null, "F|FRA|one"));
    assertEquals("WRONG ||zone: a required value is missing", edit("Countries", null, "F|FR|"));
    assertEquals("WRONG Another row has this key||", edit("Countries", "A|AT|1", "D|AT|1"));
    assertEquals("WRONG With this row, two ranges overlap||", edit("Fees", null, "5|20|1,00"));
    assertEquals(
        "WRONG With this row, a range ends before it starts||", edit("Fees", null, "30|20|1,00"));
    program
        .postJson(
            "/api/v1/translations/Countries/rows",
            Map.of("edits", List.of(Map.of("now", List.of("F")))))
        .is(422);
    program
        .send(
            "POST",
            "/api/v1/translations/Countries/rows",
            "application/json",
            "{\"edits\": 3".getBytes(UTF_8))
        .is(400);
    assertEquals(before, read(FILE));
  }

  @Test
  void peopleWhoEditAtOnceLoseNothingAndTheFileKeepsItsForm() throws IOException {
    write(
        FILE,
        "\uFEFFOur codes, as agreed\r\n\r\nzone;OLD;note;iso\r\n1;D;keep me;DE\r\n1;A;;AT\r\n");
    assertEquals("SAVED ||", edit("Countries", "D|DE|1", "D|DD|1"));
    assertEquals("SAVED ||", edit("Countries", "D|DE|1", "D|DE|7"));
    assertEquals("CONFLICT |“DD” is saved here already|", edit("Countries", "D|DE|1", "D|XX|1"));
    assertTrue(edit("Countries", "D|DE|1", null).startsWith("CONFLICT Someone else has changed"));
    assertEquals("SAVED ||", edit("Countries", "A|AT|1", null));
    assertTrue(
        edit("Countries", "A|AT|1", "A|AU|1").startsWith("CONFLICT Someone else has removed"));
    assertEquals(
        "\uFEFFOur codes, as agreed\r\n\r\nzone;OLD;note;iso\r\n7;D;keep me;DD\r\n", read(FILE));
    List<CompletableFuture<String>> all =
        IntStream.range(0, 20)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> edit("Countries", null, "N;" + i + "|NL|" + i),
                        task -> new Thread(task).start()))
            .toList();
    all.forEach(saved -> assertEquals("SAVED ||", saved.join()));
    assertEquals(
        21, program.get("/api/v1/translations/Countries").json().getAsJsonArray("rows").size());
  }

  @Test
  void aWorkbookBringsBackOnlyItsReadersChanges() throws IOException {
    append(FILE, "007,BE,3\n");
    run();
    program.get("/api/v1/translations/Countries");
    List<String> sheet = sheets(admin.get(WORKBOOK)).get(0);
    assertEquals(
        List.of("GER|||2", "=1+1|||1", "D|DE|1|", "A|AT|1|", "GB|GB|2|", "007|BE|3|"),
        sheet.subList(1, 7));
    edit("Countries", "D|DE|1", "D|DE|5");
    edit("Countries", "A|AT|1", "A|AU|1");
    edit("Countries", null, "F|FR|1");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (WorkbookWriter book = new WorkbookWriter(file)) {
      book.sheet("Mine", List.of(sheet.get(0).split("\\|")));
      for (List<?> row :
          List.of(
              List.of("GER", "DE", 1L),
              List.of("=1+1"),
              List.of("D", "DE", "1"),
              List.of("A", "OE", "1"),
              List.of("007", "BE", "3"),
              List.of("I", "ITA", "1"))) {
        book.row(row);
      }
    }
    Client.Answer page = admin.upload(WORKBOOK, "mine.xlsx", file.toByteArray(), "removing");
    page.says(
        "2 rows saved from the file. Not saved: 2 rows",
        "“AU” is saved here already",
        "\"ITA\" is too long");
    assertTrue(page.text().contains("value=\"OE\"") && page.text().contains("value=\"ITA\""));
    assertEquals("old,iso,zone\nD,DE,5\nA,AU,1\n007,BE,3\nF,FR,1\nGER,DE,1\n", read(FILE));
  }

  @Test
  void aFileInAnotherLetterCaseIsTheSetsFile() throws IOException {
    Files.move(project.resolve(FILE), project.resolve("translations/countries.CSV"));
    assertEquals("SAVED ||", edit("Countries", "GB|GB|2", "GB|GB|3"));
    run();
    admin.open("/translations").says("ISO has them. 2 to do 3 3 0");
    assertTrue(read("translations/countries.CSV").endsWith("GB,GB,3\n"));
  }

  @Test
  void aStrangersFileAddsRowsAndOverwritesNone() throws IOException {
    admin
        .upload(
            WORKBOOK,
            "list.csv",
            "Our codes\r\n\r\nISO;Zone;Old\r\nFR;1;F\r\nXX;1;D\r\n".getBytes(UTF_8),
            "removing")
        .says("1 row saved", "“DE” is saved here already");
    assertEquals("old,iso,zone\nD,DE,1\nA,AT,1\nGB,GB,2\nF,FR,1\n", read(FILE));
    admin
        .upload(WORKBOOK, "list.csv", "a,b\n1,2\n".getBytes(UTF_8))
        .is(422)
        .says("list.csv", "iso")
        .lacks("scratch");
    admin.upload(WORKBOOK, "list.xlsx", "no workbook".getBytes(UTF_8)).is(422).says("list.xlsx");
  }
}
