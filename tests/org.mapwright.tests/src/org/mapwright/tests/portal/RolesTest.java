package org.mapwright.tests.portal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Calls every route as every kind of person, against the table in {@code routes.txt}. */
class RolesTest extends OnPortal {
  private static final List<String> ROLES = List.of("viewer", "translator", "operator", "admin");

  /** The names and keys in the project's input. */
  private static final Pattern CUSTOMER_DATA =
      Pattern.compile("Zenobia|Yorick|Xenia|Ulric|K[789]\\d\\d\\d\\b");

  private String run;
  private String order;

  private record Rule(String method, String path, String role, String right) {
    boolean admits(int rank, boolean seesData) {
      boolean sees = seesData || right.isEmpty() || (right.equals("codes") && rank > 0);
      return role.equals("anyone") || (rank >= ROLES.indexOf(role) && sees);
    }

    boolean isApi() {
      return path.startsWith("/api/");
    }
  }

  private static List<Rule> rules() throws IOException {
    return Files.readAllLines(CASES.resolve("routes.txt")).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" +"))
        .map(words -> new Rule(words[0], words[1], words[2], words.length > 3 ? words[3] : ""))
        .toList();
  }

  @Test
  void everyRouteAdmitsExactlyThoseWhomTheTableNamesAndShowsThemNoMore() throws IOException {
    assertEquals(
        new TreeSet<>(rules().stream().map(it -> it.method + " " + it.path).toList()),
        new TreeSet<>(portal.routes()));
    order = admin.post("/jobs/Trial/start").header("Location").replaceAll(".*/", "");
    run = admin.open("/runs/orders/" + order).find("Runs</a> / ([\\w-]+)");
    admin.open("/tracking/object?type=Customer&key=K7002").is(200);
    callAll(new Client(origin), new Client(origin), -1, false);
    for (int rank = 0; rank < ROLES.size(); rank++) {
      for (boolean seesData : List.of(false, true)) {
        Client person = invite(ROLES.get(rank) + seesData, ROLES.get(rank), seesData);
        callAll(person, person.program(ROLES.get(rank), true), rank, seesData);
      }
    }
  }

  private void callAll(Client person, Client program, int rank, boolean seesData)
      throws IOException {
    // Each round fails to sign in, and must not use up the attempts of the next.
    ahead = ahead.plusMinutes(16);
    person.headers.put("X-Form-Token", person.formToken());
    for (Rule rule : rules()) {
      Client.Answer answer =
          (rule.isApi() ? program : person)
              .send(rule.method, address(rule), "text/plain", new byte[0]);
      String what = rule + " as " + rank + (seesData ? " with data: " : ": ") + answer.status();
      boolean toSignIn =
          answer.header("Location").startsWith("/sign-in")
              && !(rank >= 0 && rule.path.equals("/sign-out"));
      if (rule.admits(rank, seesData)) {
        assertTrue(!toSignIn && allowedStatuses(rule).contains(answer.status()), what);
      } else {
        assertTrue(rank < 0 ? toSignIn || answer.status() == 401 : answer.status() == 403, what);
      }
      if (!seesData) {
        String shown =
            answer.header("Content-Disposition").endsWith(".xlsx")
                ? sheets(answer).toString()
                : answer.words();
        assertFalse(CUSTOMER_DATA.matcher(shown).find(), what + " shows customer data: " + shown);
      }
    }
  }

  /** Forms are sent empty, so that they change nothing. */
  private static List<Integer> allowedStatuses(Rule rule) {
    if (!rule.method.equals("GET")) {
      return List.of(200, 202, 303, 400, 404, 410, 422);
    }
    return List.of(
        Map.of("/welcome", 410, "/runs/feedback/{draft}", 404, "/runs/orders/{order}", 303)
            .getOrDefault(rule.path, 200));
  }

  private String address(Rule rule) {
    String path =
        rule.path
            .replace("{job}", rule.method.equals("GET") ? "Trial" : "Absent")
            .replace("{run}", run)
            .replace("{order}", order)
            .replace("{set}", "Countries")
            .replace("{name}", "portal.css")
            .replaceAll("\\{\\w+}", "any");
    return rule.method.equals("GET")
        ? path
            + "?code=NO_OWNER&type=Customer&key=K7002&name=party.csv&before="
            + run
            + "&after="
            + run
        : path;
  }

  @Test
  void noFormIsTakenWithoutItsTokenOrFromAnotherSite() throws IOException {
    String token = admin.formToken();
    String strangers = new Client(origin).formToken();
    for (Rule rule :
        rules().stream().filter(it -> it.method.equals("POST") && !it.isApi()).toList()) {
      for (Map<String, String> headers :
          List.of(
              Map.<String, String>of(),
              Map.of("X-Form-Token", strangers),
              Map.of("X-Form-Token", token, "Sec-Fetch-Site", "same-site"))) {
        admin.headers.clear();
        admin.headers.putAll(headers);
        admin
            .send("POST", rule.path.replaceAll("\\{\\w+}", "Trial"), "text/plain", new byte[0])
            .is(403)
            .says("not from this Portal");
      }
    }
  }

  @Test
  void theManualListsEveryRouteOfTheApi() throws IOException {
    String manual = Files.readString(ROOT.resolve("docs/portal-api.md"));
    for (Rule rule : rules().stream().filter(Rule::isApi).toList()) {
      String route =
          "`"
              + rule.method
              + " "
              + rule.path.replace("/api/v1", "")
              + "` | "
              + (rule.role + ", " + rule.right).replaceAll(", $", "")
              + " |";
      assertTrue(manual.contains(route), route);
    }
  }
}
