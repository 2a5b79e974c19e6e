package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The numbered cases are those in which DuckDB and SQL Server, left to themselves, disagree. */
class ViewCasesTest {
  @TestFactory
  Stream<DynamicTest> aViewGivesTheExpectedRowsAndEvents(@TempDir Path folder) throws IOException {
    List<ViewCases.Case> cases = ViewCases.written();
    Ran ran = Ran.run(ViewCases.project(folder, cases));
    assertEquals(1, ran.status(), ran.printed());
    assertTrue(
        ran.file("events.csv").contains("I + 1 is outside the range of integer"),
        ran.file("events.csv"));
    return cases.stream()
        .map(
            each ->
                DynamicTest.dynamicTest(
                    each.title(), () -> assertEquals(each.expected(), each.in(ran))));
  }
}
