package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TestAndFormatTest extends OnStarter {
  @Test
  void aTestThatExpectsTwoRowsAndGetsNoneFails() throws Exception {
    edit("target.mw", "(customer_id) {}", "(customer_id) { (\"C1\") (\"C2\") }");
    addToTarget("test \"<one> & one\" { expect 1 + 1 = 2 }");
    mapwright("test", project)
        .exits(1)
        .prints("FAILED  NewSystem: a customer from", "C2", "1 passed, 1 failed.");
    mapwright("test", project, "--only", "<one>").exits(0).prints("1 passed, 0 failed.");

    Xml report = new Xml(mapwright("test", project, "--format", "junit").exits(1).out());
    assertEquals("2", report.at("count(/testsuite[@tests=2][@failures=1]/testcase)"));
    assertEquals("<one> & one", report.at("//testcase[not(failure)]/@name"));
    assertTrue(report.at("//failure").contains("C2"), report.text());
    assertFalse(Files.exists(out));
  }

  @Test
  void formatRestoresTheLayoutAndKeepsComments() throws IOException {
    String tidy = read("source.mw");
    edit("source.mw", "    number = ", "number   =");
    String untidy = read("source.mw");
    mapwright("format", project, "--check")
        .exits(1)
        .prints("Not formatted: " + project.resolve("source.mw"));
    assertEquals(untidy, read("source.mw"));
    mapwright("format", project).exits(0).prints("Formatted ");
    assertEquals(tidy, read("source.mw"));
    mapwright("format", project, "--check").exits(0);
  }

  @Test
  void formatChangesNothingWhileAFileHasASyntaxError() throws IOException {
    edit("source.mw", "    number = ", "number   =");
    edit("jobs.mw", "}", "");
    Map<String, String> before = contents(project);
    mapwright("format", project).exits(1).complains("jobs.mw", "error[syntax]");
    assertEquals(before, contents(project));
  }
}
