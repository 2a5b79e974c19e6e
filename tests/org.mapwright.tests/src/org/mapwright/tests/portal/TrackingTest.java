package org.mapwright.tests.portal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrackingTest extends OnPortal {
  private static final String COUNTRY = "/tracking/group?code=UNKNOWN_COUNTRY";

  @Test
  void groupsAreRankedByWhatTheyHoldBackThroughRelationshipsAndReadInTheReadersLanguage()
      throws IOException {
    String run = run();
    List<List<String>> sheets = sheets(admin.get("/tracking/export"));
    assertEquals(
        List.of(
            "UNKNOWN_COUNTRY|The country ‹code› has no translation|rejects root|6|3|3|3|new|",
            "NO_OWNER|The owner ‹owner› is not migrated|rejects root|4|1|3|3|new|",
            "holder.missing|…… raised …|rejects root|1|0|1|1|new|",
            "NO_FEE|There is no fee for the size ‹size›|warning|0|0|1|1|new|"),
        sheets.get(0).subList(1, 5));
    assertTrue(
        sheets
            .get(1)
            .get(3)
            .startsWith("UNKNOWN_COUNTRY|rejects root|Customer|K7004||The country =1+1 has"),
        sheets.get(1).toString());
    admin.headers.put("Accept-Language", "de-CH, en;q=0.5");
    admin
        .open(COUNTRY)
        .says(
            "Für das Land ‹code› fehlt",
            "Für das Land GER fehlt die Übersetzung 2",
            "Card K9002",
            "Translate Countries");
    admin.submit("/account/language", "language", "en");
    admin.open(COUNTRY).says("The country GER has no translation");
    admin.open("/tracking/search?key=k800").says("Account K8002", "Account K8004").lacks("K7003");
    admin
        .program("viewer", true)
        .get("/api/v1/runs/" + run + "/events?code=NO_OWNER&limit=1")
        .says("\"key\":\"K8002\"")
        .lacks("K8003");
  }

  @Test
  void aBrokenReferenceIsCountedForTheEventThatKeptItsRowAway() throws IOException {
    write(
        "target.mw",
        read("target.mw")
            .replaceAll("relationship owner .*", "")
            .replace("owner.id", "\"P\" + ownerNumber")
            .replace(
                "party_id: text(12)\n    fee", "party_id: text(12) references party\n    fee"));
    run();

    assertEquals(
        "structure,row,object,key,child\nparty,\"(\"\"PK7002\"\")\",Customer,K7002,\n",
        read("out/events.withheld.csv"));
    admin.open("/tracking");
    List<String> groups = sheets(admin.get("/tracking/export")).get(0);
    assertTrue(groups.get(1).matches("UNKNOWN_COUNTRY.*root\\|6\\|3\\|3.*"), groups.toString());
    admin.open(COUNTRY).says("Account K8002", "Card K9002");
  }

  @Test
  void statesOwnersAndCommentsLastAndAFixedGroupThatComesBackIsRecurring() throws IOException {
    String first = run();
    Client tom = invite("tom", "translator", false);
    tom.submit(
            COUNTRY, "state", "new", "state-was", "new", "owner", "tom", "comment", "<b>Mine</b>")
        .says("&lt;b&gt;Mine&lt;/b&gt;");
    admin
        .submit(COUNTRY, "state", "fixed", "state-was", "new", "owner", "", "owner-was", "")
        .says("UNKNOWN_COUNTRY fixed");
    admin.submit("/tracking/group?code=NO_OWNER", "state", "accepted");
    tom.post(COUNTRY, "state", "fixed", "owner", "nobody", "comment", "Typed at length")
        .is(422)
        .says("nobody called", "Typed at length");
    String countries = read("translations/Countries.csv");
    run();
    admin.open("/tracking?mine=on").says("No group of this run fits");
    tom.open("/tracking?mine=on").says("UNKNOWN_COUNTRY", "recurring tom Comments: 1");
    append("translations/Countries.csv", "GER,DE,1\n=1+1,XX,9\n");
    run();
    restart();
    admin.open(COUNTRY).says("UNKNOWN_COUNTRY fixed", "This run has no such event", "Mine");
    admin.open("/tracking?state=accepted").says("NO_OWNER").lacks("NO_FEE");
    admin
        .open("/")
        .says(
            "Customer 100% 5 0 −3",
            "Account 80% 4 1 −2",
            "has no translation gone 3 0 −3",
            "Reconciliation Holds",
            "Share delivered in each run");
    admin.submit(
        "/baseline", "baseline", admin.get("/").find("<a href=\"/runs/([^\"]+)\">the run of"));
    write("translations/Countries.csv", countries);
    assertEquals(1, mapwright("run", project).status());
    admin.open("/").says("has no translation new 0 3 +3", "Release this baseline");
    admin.open("/?baseline=" + first).says("Each event fires as often");
    admin.open(COUNTRY).says("UNKNOWN_COUNTRY recurring");
  }

  @Test
  void anObjectIsShownAsItsRunSawItWhateverHasBeenTranslatedSince() throws IOException {
    String before = run();
    append("translations/Countries.csv", "GER,DE,1\n");
    run();
    String object = "/tracking/object?type=Account&key=K8002";
    admin
        .open(object + "&run=" + before)
        .says(
            "Account K8002 rejected",
            "It waits for Customer K7002",
            "These wait for it Card K9002",
            "None is delivered");
    admin
        .open(object)
        .says(
            "Source rows accounts.csv:3 NO K8002 OWNER K7002 SIZE 5",
            "Exported fields number K8002 ownerNumber K7002 size 5",
            "Related objects owner Customer K7002",
            "Target rows account account_id K8002 party_id PK7002 fee 1.50",
            "no events",
            "rejected NO_OWNER");
    assertTrue(
        admin.open(object).find("<dd><a href=\"([^\"]+)\">Customer K7002<").contains("key=K7002"));
    append("in/cards.csv", "K9003,K8001\n");
    admin
        .open("/tracking/object?type=Customer&key=K7004")
        .says("&lt;script&gt;alert(1)", "these files have changed: cards.csv")
        .lacks("<script>alert");
    admin.open("/tracking/object?type=Customer&key=none").says("has no such object");
  }

  @Test
  void theTargetsRejectionsBecomeEventsOnTheObjectsThatDeliveredThoseRows() throws IOException {
    String run = run();
    byte[] file =
        "Rejected by Core\n\nparty_id;Error code;Message\nPK7001;E17;Name is blocked\nPK7005;E17;Too old\nPK0000;E18;Unknown\n"
            .getBytes(UTF_8);
    admin.upload("/runs/" + run + "/feedback", "rejections.exe", file).is(422).says("no data file");
    String form =
        admin
            .upload("/runs/" + run + "/feedback", "rejections.csv", file)
            .is(303)
            .header("Location");
    assertTrue(
        admin
            .get(form)
            .says("3 rows")
            .text()
            .contains("<option value=\"party.party_id\" selected>"));
    admin
        .submit(form, "key", "0", "names", "Customer", "code", "1", "message", "2")
        .is(422)
        .says("No row names an object");
    admin
        .submit(form, "key", "0", "names", "party.party_id", "code", "1", "message", "2")
        .says("TARGET:E17 Rejected by the target system 2");
    admin.open("/tracking/object?type=Customer&key=K7005").says("Too old", "rejections.csv:5");
    admin
        .open("/tracking/group?code=TARGET:E18")
        .says("No delivered object has party.party_id “PK0000”: Unknown");
    admin.submit("/runs/" + run + "/feedback/remove", "id", "1");
    admin.open("/tracking/object?type=Customer&key=K7005").lacks("Too old");
  }
}
