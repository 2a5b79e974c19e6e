package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckTest extends OnStarter {
  private void forgetAReaction() throws IOException {
    edit("target.mw", " on notFound UNKNOWN_COUNTRY(country)", "");
  }

  private JsonObject json(String format, int status) {
    return JsonParser.parseString(
            mapwright("check", project, "--format", format).exits(status).out())
        .getAsJsonObject();
  }

  private static JsonObject first(JsonObject object, String array) {
    return object.getAsJsonArray(array).get(0).getAsJsonObject();
  }

  @Test
  void anErrorShowsItsPlaceItsLineAndARemedy() throws IOException {
    forgetAReaction();
    assertEquals(
        """
        %s:35:17: error[unhandled-flag]: countryOf can raise notFound, and nothing reacts to it
           35 |       country = countryOf(country)
              |                 ^^^^^^^^^
           help: add `on notFound ignore`, or name an event or a severity, such as `rejects root`

        1 error, 0 warnings.
        """
            .formatted(project.resolve("target.mw")),
        mapwright("check", project).exits(1).out());
  }

  @Test
  void aModelErrorStopsEveryCommandThatNeedsTheEngines() throws IOException {
    forgetAReaction();
    for (Invocation command :
        List.of(
            mapwright("run", project),
            mapwright("test", project),
            mapwright("explain", project, "Customer", "00417"),
            mapwright("publish", project, "--out", out),
            mapwright("generate", project, "--out", out))) {
      assertEquals(
          "", command.exits(1).complains("error[unhandled-flag]", "Nothing was done").out());
    }
    assertFalse(Files.exists(out));
  }

  @Test
  void jsonHasEachPartOfAFinding() throws IOException {
    assertEquals(0, json("json", 0).getAsJsonArray("findings").size());
    forgetAReaction();
    assertEquals(
        JsonParser.parseString(
            """
            {"findings": [{"file": "%s", "line": 35, "column": 17, "length": 9, "severity": "error",
              "code": "unhandled-flag", "message": "countryOf can raise notFound, and nothing reacts to it",
              "help": "add `on notFound ignore`, or name an event or a severity, such as `rejects root`"}]}
            """
                .formatted(project.resolve("target.mw"))),
        json("json", 1));
  }

  @Test
  void sarifPointsAtTheFileAndTheSpan() throws IOException {
    forgetAReaction();
    JsonObject log = json("sarif", 1);
    JsonObject result = first(first(log, "runs"), "results");
    JsonObject place = first(result, "locations").getAsJsonObject("physicalLocation");
    assertEquals("2.1.0", log.get("version").getAsString());
    assertEquals("unhandled-flag", result.get("ruleId").getAsString());
    assertEquals("error", result.get("level").getAsString());
    assertEquals(
        project.resolve("target.mw"),
        Path.of(URI.create(place.getAsJsonObject("artifactLocation").get("uri").getAsString())));
    assertEquals(
        JsonParser.parseString("{startLine: 35, startColumn: 17, endColumn: 26}"),
        place.get("region"));
  }

  @Test
  void junitHasACaseForEachFindingAndEachCleanFile() throws Exception {
    forgetAReaction();
    Xml report = new Xml(mapwright("check", project, "--format", "junit").exits(1).out());
    assertEquals("3", report.at("count(/testsuite[@tests=3][@failures=1]/testcase)"));
    assertEquals("unhandled-flag at 35:17", report.at("//testcase[failure]/@name"));
  }

  @Test
  void aWarningFailsOnlyAStrictCheck() throws Exception {
    addToTarget("rule idle(n: integer): integer = n");
    mapwright("check", project).exits(0).prints("warning[unused]", "0 errors, 1 warning.");
    mapwright("check", project, "--strict").exits(1).prints("warning[unused]");
    assertEquals(
        "0",
        new Xml(mapwright("check", project, "--format=junit").exits(0).out())
            .at("count(//failure)"));
    assertEquals(
        "1",
        new Xml(mapwright("check", project, "--format=junit", "--strict").exits(1).out())
            .at("count(//failure)"));
  }

  @Test
  void stubsStartsAMissingJavaClassAndNeverTouchesItAgain() throws IOException {
    declareJavaRule();
    mapwright("check", project)
        .exits(1)
        .prints("error[java-missing]", "public String tidy(String name)");
    mapwright("stubs", project).exits(0).prints(JAVA_RULES);
    assertTrue(read(JAVA_RULES).contains("tidy(String name)"));
    implementJavaRule("return name;");
    mapwright("check", project).exits(0);

    String written = read(JAVA_RULES);
    addToTarget("rule second(n: integer): integer in java");
    mapwright("stubs", project).exits(0).prints("No class is missing");
    assertEquals(written, read(JAVA_RULES));
    mapwright("check", project)
        .exits(1)
        .prints("error[java-missing]: second is not implemented", "1 error");
  }

  @Test
  void aMistakeInJavaIsShownInItsOwnFile() throws IOException {
    declareJavaRule();
    implementJavaRule("return nmae;");
    mapwright("check", project)
        .exits(1)
        .prints(JAVA_RULES + ":6:12: error[java-error]: nmae", "    6 |     return nmae;");
    mapwright("run", project).exits(1).complains("error[java-error]");
  }
}
