package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.by;
import static org.mapwright.tests.connectors.Found.row;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.connectors.report.WorkbookWriter;

class ControlRecordTest extends WithFiles {
  private static final String TABLE =
      """
      header "HDR" lines at 2 trailer "TRL" rows at 2 total B at 3 {
        A: text
        B: decimal format "0,00"
      }""";

  @Test
  void controlRecordsAreNoRows() throws IOException {
    assertEquals(
        List.of(row(3, "x", "1,5"), row(4, "y", "2")),
        by(TABLE, file("t.csv", "HDR;5\nA;B\nx;1,5\ny;2\n\nTRL;0002;3,50\n")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HDR;4/A;B/x;1/TRL;2;1         | :4: the trailer states 2 rows, but the file has 1
          HDR;9/A;B/x;1/TRL;1;1         | :1: the header states 9 lines, but the file has 4
          HDR;4/A;B/x;1/TRL;1;1,01      | states 1.01 as the total of B, but the file has 1
          HDR;4/A;B/x;1x/TRL;1;1        | the amount on line 3 cannot be read
          HDR;3/A;B/x;1                 | has no trailer record "TRL"; is the file cut short?
          HDR;4/A;B/TRL;1;1/x;1         | :3: the trailer is followed by rows
          HDR;4/A;B/TRL;0;0/TRL;0;0     | :4: the trailer is there already, on line 3
          HDR;3/A;B/TRL;none;0          | the trailer's figure at 2: "none" cannot be read
          """)
  void aFileThatIsNotAsTheySayIsRefused(String lines, String refusal) throws IOException {
    Path path = file("t.csv", lines.replace('/', '\n'));
    assertRefused(refusal, () -> by(TABLE, path));
  }

  @Test
  void aDelimitedFileMayHaveRecordTypesAndNoHeader() throws IOException {
    List<Found> rows =
        by(
            "headless record \"D\" ignore \"N\" { A: text at 2 B: text }",
            file("t.txt", "N|note\nD|x|1\nD|y|2\nQ|z|3\n"));
    assertEquals(List.of(row(2, "x", "1"), row(3, "y", "2")), rows.subList(0, 2));
    assertEquals("Q|z|3", rows.get(2).cells().get(1));
  }

  @Test
  void aSheetHasARangeAndARowOfTotals() throws IOException {
    Path path = folder.resolve("t.xlsx");
    try (WorkbookWriter book = new WorkbookWriter(Files.newOutputStream(path))) {
      book.sheet("S", List.of("B", "A", "B", "note"));
      book.row(List.of("other", "x", 1L, "table"));
      book.row(List.of("other", "Total", 1L));
      book.row(List.of("other", "y", 2L));
    }
    assertEquals(
        List.of(row(2, "x", "1")),
        by("range \"B1:C3\" trailer \"Total\" total B at 2 { A: text B: integer }", path));
    assertEquals(
        List.of(row(4, "y", "2")), by("range \"S!$B$4\" headless { A: text B: text }", path));
    assertRefused("has no range or table Sales", () -> by("range \"Sales\" { A: text }", path));
  }
}
