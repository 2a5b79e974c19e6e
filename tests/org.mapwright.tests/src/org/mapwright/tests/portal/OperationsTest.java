package org.mapwright.tests.portal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.store.Sha256;

class OperationsTest extends OnPortal {
  private static final byte[] CARDS = "NO,ACCOUNT\nK9001,K8001\n".getBytes(UTF_8);

  private static JsonObject finish(Client program, Client.Answer order) {
    String path = "/api/v1/orders/" + order.is(202).json().get("id").getAsString();
    return Client.until(() -> program.get(path).json(), it -> it.get("done").getAsBoolean());
  }

  @Test
  void parametersAreCheckedSavedAndUsedAndTwoRunsCanBeCompared() throws IOException {
    String first = run();
    assertTrue(
        admin
            .post("/jobs/Trial/start", "set-cutover", "31.02.2027")
            .is(422)
            .says("cannot be read as date")
            .text()
            .contains("value=\"31.02.2027\""));
    admin.submit("/jobs/Trial/start", "set-cutover", "2027-06-30", "then", "save");
    String second = run();
    admin
        .open("/runs/" + second)
        .says(
            "too many rejections",
            "by ada (Portal)",
            "cutover 2027-06-30",
            "customers.csv " + Sha256.of(project.resolve("in/customers.csv")));
    admin
        .open("/runs/compare?before=" + first + "&after=" + second)
        .says("Rows changed 2", "PK7001 since 2027-01-31 → 2027-06-30");
    admin.get("/runs/" + second + "/file?name=../../../jobs.mw").is(404);
    admin.get("/runs/2").is(404);
  }

  @Test
  void aRefusalThatComesBeforeTheUploadSaysThatTheConnectionEnds() throws IOException {
    URI portal = URI.create(admin.origin);
    try (Socket socket = new Socket(portal.getHost(), portal.getPort())) {
      String head =
          "PUT /api/v1/jobs/Trial/input/cards.csv HTTP/1.1\r\nHost: %s\r\nContent-Length: 9\r\n\r\n";
      socket.getOutputStream().write(head.formatted(portal.getAuthority()).getBytes(UTF_8));
      String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
      assertTrue(answer.startsWith("HTTP/1.1 401") && answer.contains("Connection: close"), answer);
    }
  }

  @Test
  void aSchedulerUploadsStartsAChainAndLearnsHowItEnded() throws IOException {
    write(
        "jobs.mw",
        "job Trial { run Old tolerate 100% rejected }\njob Next { run Old after Trial output \"next\" }\n");
    Client program = admin.program("operator", false);
    program.send("PUT", "/api/v1/jobs/Trial/input/cards.csv", "text/csv", CARDS).is(409);
    program
        .send("PUT", "/api/v1/jobs/Trial/input/CARDS.csv?replace=true", "text/csv", CARDS)
        .is(201);
    assertArrayEquals(CARDS, Files.readAllBytes(project.resolve("in/cards.csv")));
    program
        .postJson("/api/v1/jobs/Next/runs", Map.of("parameters", Map.of("typo", "1")))
        .is(422)
        .says("has no parameter typo");
    Map<String, Object> chain =
        Map.of("chain", true, "parameters", Map.of("cutover", "2028-01-01"));
    JsonObject order = finish(program, program.postJson("/api/v1/jobs/Next/runs", chain));
    assertEquals("failed", order.get("state").getAsString());
    assertEquals(
        List.of("passed", "rejections"),
        order.getAsJsonArray("runs").asList().stream()
            .map(run -> run.getAsJsonObject().get("status").getAsString())
            .toList());
    JsonObject again = finish(program, program.postJson("/api/v1/jobs/Next/runs", chain));
    admin
        .open("/runs/orders/" + again.get("id").getAsString())
        .says("Trial was skipped", "too many rejections");
    Files.delete(project.resolve("in/cards.csv"));
    String failed = run();
    admin.open("/runs/" + failed).says("failed", "cards.csv");
    program.get("/api/v1/runs/" + failed).says("may quote customer data");
    admin.open("/jobs/Trial").says("cards.csv missing");
  }

  @Test
  void aRunFromTheCommandLineIsWatchedByTwentyReadersAndCancelled() throws IOException {
    run();
    String before = read("out/party.csv");
    Path hold = Files.createFile(folder.resolve("hold"));
    // An account waits, so that the customers' events have been written.
    write(
        "target.mw",
        read("target.mw")
            .replace("account_id = number", "account_id = paced(number)")
            .replace(
                "key external number: text(9)\n    external ownerNumber",
                "key external number: text\n    external ownerNumber"));
    write("source.mw", read("source.mw").replace("NO: text(9)\n    OWNER", "NO: text\n    OWNER"));
    append("in/accounts.csv", "WAIT " + hold + ",K7001,5\n");
    CompletableFuture<Printed> command =
        CompletableFuture.supplyAsync(() -> mapwright("run", project));
    try {
      String path =
          Client.until(() -> admin.get("/runs"), page -> page.words().contains("running"))
              .find("href=\"(/runs/\\d[^\"]+)\"");
      List<String> pages = List.of("/", "/runs", "/tracking", "/translations/Countries", path);
      IntStream.range(0, 20)
          .mapToObj(
              i ->
                  CompletableFuture.runAsync(
                      () -> pages.forEach(page -> admin.get(page).is(200)),
                      task -> new Thread(task).start()))
          .toList()
          .forEach(CompletableFuture::join);
      Client.until(() -> admin.get(path), page -> page.words().contains("UNKNOWN_COUNTRY"))
          .says(
              "Latest events",
              "Customer K7003 The country GER has no translation",
              "Cancel the run");
      invite("vic", "viewer", false)
          .get(path)
          .says("The country ‹code› has no translation")
          .lacks("K7003");
      admin
          .upload("/jobs/Trial/input", "cards.csv", CARDS, "replace")
          .says("A run is reading this folder");
      admin.post(path + "/cancel").is(303);
      // A run looks for such a wish four times a second.
      LockSupport.parkNanos(300_000_000);
      Files.delete(hold);
      admin.open(path).says("Trial cancelled");
    } finally {
      Files.deleteIfExists(hold);
      command.join();
    }
    assertEquals(before, read("out/party.csv"));
  }

  @Test
  void mapsWithErrorsAreShownAndStartNoRun() throws IOException {
    append(
        "target.mw",
        "target map Core { event BROKEN(x: nothing) info { en \"{y\" } parameter p: lookup rule");
    admin.submit("/jobs/Trial/start").says("Ended: failed", "The maps have", "target.mw:");
    admin.get("/jobs").says("The project has errors");
    Stream.of("/", "/translations", "/translations/Countries", "/jobs/Trial/edit")
        .forEach(page -> admin.get(page).is(200));
  }

  @Test
  void anOrderThatWaitsCanBeCancelledBeforeItRuns() throws IOException {
    Path hold = Files.createFile(folder.resolve("hold"));
    append("in/customers.csv", "K7006,WAIT " + hold + ",D\n");
    String first = admin.post("/jobs/Trial/start").header("Location");
    String second = admin.post("/jobs/Trial/start").header("Location");
    admin.get(second).says("Waiting for another run");
    admin.submit(second + "/cancel").says("Ended: cancelled");
    Files.delete(hold);
    admin.open(first).says("too many rejections");
    assertEquals(
        1, admin.program("viewer", false).get("/api/v1/runs").json().getAsJsonArray("runs").size());
  }

  @Test
  void uploadsAreOnlyDataAndStayInTheInputFolder() throws IOException {
    for (String name :
        List.of(
            "more.mw",
            "Rules.java",
            "rules.JAR",
            "../up.csv",
            ".hidden.csv",
            "a/b.csv",
            "more.mw ",
            "start.sh")) {
      admin
          .upload("/jobs/Trial/input", name, CARDS, "replace")
          .is(422)
          .says("Nothing was uploaded");
    }
    admin
        .upload("/jobs/Trial/input", "big.csv", new byte[LARGEST_UPLOAD + 1])
        .is(413)
        .says("the limit");
    admin.upload("/jobs/Trial/input", "cards.csv", CARDS).says("is there already");
    Path outside = Files.writeString(folder.resolve("outside.csv"), "untouched");
    Files.createSymbolicLink(project.resolve("in/linked.csv"), outside);
    admin.upload("/jobs/Trial/input", "linked.csv", CARDS, "replace").is(303);
    assertEquals("untouched", Files.readString(outside));
    assertEquals(
        List.of("accounts.csv", "cards.csv", "customers.csv", "linked.csv"),
        Stream.of(project.resolve("in").toFile().list()).sorted().toList());
    Files.move(project.resolve("in"), folder.resolve("elsewhere"));
    Files.createSymbolicLink(project.resolve("in"), folder.resolve("elsewhere"));
    admin
        .upload("/jobs/Trial/input", "new.csv", CARDS)
        .is(422)
        .says("not below the project's folder");
  }

  @Test
  void storesShowTheirDriftAndAreRescannedOnASchedule() throws IOException {
    admin.submit("/stores/scan").says("no drift", "customers");
    write("in/cards.csv", "NO,ACCOUNT_NO\nK9001,K8001\n");
    String maps = read("source.mw");
    admin.submit("/stores/schedule", "hours", "1").says("no drift");
    ahead = Duration.ofMinutes(61);
    Client.until(() -> admin.get("/stores"), page -> page.words().contains("by (Portal)"))
        .says("cards", "ACCOUNT_NO");
    assertEquals(maps, read("source.mw"));
  }
}
