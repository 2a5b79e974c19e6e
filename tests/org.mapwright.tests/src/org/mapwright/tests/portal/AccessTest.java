package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.cli.Main;
import org.mapwright.portal.Portal;
import org.mapwright.portal.store.Database;
import org.mapwright.portal.store.Store;
import org.mapwright.runtime.value.Refusal;

class AccessTest extends OnPortal {
  @Test
  void aLinkWorksOnceAndForThreeDaysAndTakesNoWeakPassword() {
    assertEquals(Optional.empty(), portal.link(null));
    String link =
        admin.post("/people", "name", "bo", "role", "viewer").find("id=\"link\">([^<]+)<");
    Client bo = new Client(origin);
    bo.signIn("bo", "").is(422);
    bo.post(link, "password", "short", "again", "short").is(422).says("12 to 200");
    bo.post(link, "password", "aaaaaaaaaaaaaa", "again", "aaaaaaaaaaaaaa").is(422).says("too easy");
    bo.accept(link, "someone else")
        .open("/account")
        .says("bo, viewer")
        .lacks("right to see customer data");
    new Client(origin).get(link).is(410);
    String late = portal.link("bo").orElseThrow();
    ahead = Duration.ofDays(4);
    new Client(origin).get(late).is(410);
    assertEquals("/sign-in?next=%2Fruns", bo.get("/runs").header("Location"));
  }

  @Test
  void afterFiveWrongPasswordsEvenTheRightOneMustWait() {
    Client guesser = new Client(origin);
    IntStream.range(0, 5)
        .forEach(
            i -> guesser.signIn("ADA", "guess " + i).is(422).says("name or the password is wrong"));
    guesser.signIn("ada", Client.PASSWORD).is(429);
    guesser.signIn("typed-a-password-here", "x").is(422).says("name or the password is wrong");
    admin
        .get("/audit")
        .says("refused a password ada", "refused a password an unknown name")
        .lacks("typed-a-password");
    ahead = Duration.ofMinutes(16);
    for (String next :
        List.of("//example.invalid", "/\\example.invalid", "https://example.invalid")) {
      assertEquals(
          "/",
          guesser
              .post("/sign-in", "name", "ada", "password", Client.PASSWORD, "next", next)
              .header("Location"));
    }
  }

  @Test
  void rightsEndAtOnceForSessionsAndTokensAndTheLastAdminStays() {
    Client otto = invite("otto", "operator", true);
    Client program = otto.program("admin", true);
    program.postJson("/api/v1/jobs/Absent/runs", Map.of()).is(404);
    otto.get("/api/v1/jobs").is(401);
    program.get("/runs").is(303);
    admin.submit("/people/rights", "name", "otto", "role", "viewer", "active", "on");
    program.postJson("/api/v1/jobs/Absent/runs", Map.of()).is(403);
    otto.get("/jobs/Trial/edit").is(403);
    admin.submit("/people/rights", "name", "otto", "role", "viewer");
    program.get("/api/v1/jobs").is(401);
    otto.get("/runs").is(303);
    otto.signIn("otto", Client.PASSWORD).is(422);
    admin
        .post("/people/rights", "name", "ada", "role", "viewer", "active", "on")
        .is(422)
        .says("needs one admin");
    admin.get("/audit").says("ada changed rights otto operator, sees customer data → viewer");
  }

  @Test
  void aNewPasswordEndsOtherSessionsAndNoSecretIsStored() throws IOException {
    Client laptop = new Client(origin);
    String cookie = laptop.signIn("ada", Client.PASSWORD).header("Set-Cookie");
    String token =
        admin.program("viewer", false).headers.get("Authorization").substring("Bearer ".length());
    admin
        .submit(
            "/account/password",
            "current",
            Client.PASSWORD,
            "password",
            "another long phrase",
            "again",
            "another long phrase")
        .says("is changed");
    laptop.get("/").is(303);
    portal.close();
    String stored =
        Files.readString(project.resolve(".portal/portal.db"), StandardCharsets.ISO_8859_1);
    start(null);
    assertTrue(stored.contains("pbkdf2-sha256:"));
    Stream.of(Client.PASSWORD, "another long phrase", token, cookie.split("[=;]")[1])
        .forEach(secret -> assertFalse(stored.contains(secret), secret));
  }

  @Test
  void pagesForbidOtherHostsAndBehindTlsTheCookieIsSecure() throws IOException {
    assertTrue(
        admin
            .get("/")
            .header("Content-Security-Policy")
            .startsWith("default-src 'none'; script-src 'self';"));
    try (Stream<Path> files = Files.walk(ROOT.resolve("bundles/org.mapwright.portal/src"))) {
      for (Path file : files.filter(it -> it.toString().matches(".*\\.(html|css|js)")).toList()) {
        assertFalse(
            Pattern.compile("https?:|\\{\\{[{&]| style=|innerHTML")
                .matcher(Files.readString(file))
                .find(),
            file.toString());
      }
    }
    portal.close();
    start("https://migration.example.invalid/");
    Client.Answer page = new Client(origin).get("/sign-in");
    assertTrue(
        page.header("Set-Cookie").matches(".*Secure; HttpOnly; SameSite=Lax"),
        page.header("Set-Cookie"));
    assertEquals("max-age=31536000", page.header("Strict-Transport-Security"));
    assertTrue(
        portal
            .link("ada")
            .orElseThrow()
            .startsWith("https://migration.example.invalid/welcome?link="));
  }

  @Test
  void theSampleOfTheFirstFormatOpensAndANewerStoreIsLeftAlone() throws IOException {
    assertTrue(
        assertThrows(Refusal.class, () -> new Portal(settings(null), faults::add))
            .getMessage()
            .startsWith("another Portal"));
    portal.close();
    Path file = project.resolve(".portal/portal.db");
    Files.delete(file);
    try (Database sample = Database.durable(file)) {
      sample.script(Files.readString(CASES.resolve("format-1.sql")));
    }
    start(null);
    Client sam = new Client(origin);
    sam.signIn("sam", Client.PASSWORD).is(303);
    sam.get("/audit").says("sam commented Trial: UNKNOWN_COUNTRY");
    assertEquals(
        "2027-03-31", sam.get("/jobs/Trial").find("name=\"set-cutover\" value=\"([^\"]*)\""));
    admin = sam;
    run();
    sam.open("/tracking/group?code=UNKNOWN_COUNTRY")
        .says("UNKNOWN_COUNTRY accepted", "Waiting for the list");
    portal.close();
    try (Database newer = Database.durable(file)) {
      newer.script("PRAGMA user_version = " + (Store.FORMAT + 1));
    }
    byte[] before = Files.readAllBytes(file);
    Printed printed = mapwright("portal", project, "--port", 0);
    assertEquals(2, printed.status());
    assertTrue(printed.text().contains("use a newer Mapwright"), printed.text());
    assertArrayEquals(before, Files.readAllBytes(file));
  }

  @Test
  void aKilledPortalLosesNoSavedEdit() throws Exception {
    Client program = admin.program("admin", true);
    portal.close();
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "portal",
            project.toString(),
            "--port=0");
    Process process = command.redirectErrorStream(true).start();
    try {
      String line = process.inputReader().readLine();
      assertTrue(line.startsWith("The Portal is at http://127.0.0.1:"), line);
      program
          .postJson(
              line.split(" ")[4] + "/api/v1/translations/Countries/rows",
              Map.of("edits", List.of(Map.of("now", List.of("F", "FR", "1")))))
          .says("SAVED");
    } finally {
      process.destroyForcibly().waitFor();
    }
    restart();
    assertTrue(read("translations/Countries.csv").endsWith("F,FR,1\n"));
    admin.get("/audit").says("ada added a row translation Countries F | FR | 1");
  }
}
