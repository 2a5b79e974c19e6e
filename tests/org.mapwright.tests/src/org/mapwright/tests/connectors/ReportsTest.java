package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.connectors.report.Html.tag;
import static org.mapwright.tests.connectors.Found.assertRefused;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.report.Page;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.connectors.report.WorkbookWriter;

class ReportsTest {
  @TempDir Path folder;

  private Path workbook(String sheet, List<?> values) {
    Path file = folder.resolve("book.xlsx");
    ReportFile.write(
        file,
        out -> {
          try (WorkbookWriter book = new WorkbookWriter(out)) {
            book.sheet(sheet, List.of("value"));
            for (Object value : values) {
              book.row(List.of(value));
            }
            book.sheet(sheet, List.of("other"), 30);
            book.row(List.of("x"), "FFF0C9");
          }
        });
    return file;
  }

  private static List<String> read(Path file) {
    return Found.in(file, "value").stream().map(row -> row.cells().get(0)).toList();
  }

  @Test
  void textsComeBackFromAWorkbookAsTheyWere() {
    List<String> texts =
        List.of("=1+1", "00417", " a ", "a\r\nb", "_x000D_", "\u0001<&>", "Zoë \uD83D\uDE00");
    assertEquals(texts, read(workbook("a/b: a name that is too long for Excel", texts)));
  }

  @Test
  void eachCellOfALongColumnKeepsItsOwnFormat() {
    List<Object> values =
        IntStream.range(0, 1500)
            .<Object>mapToObj(
                i -> i % 300 < 250 ? LocalDate.ofEpochDay(i) : i % 2 == 0 ? i : "t" + i)
            .toList();
    assertEquals(values.stream().map(String::valueOf).toList(), read(workbook("mixed", values)));
  }

  @Test
  void numbersAndDatesThatExcelWouldChangeStayExact() {
    List<Object> values =
        List.of(
            9007199254740993L,
            new BigDecimal("19.995"),
            LocalDate.of(1753, 1, 1),
            LocalDate.of(9999, 12, 31),
            LocalDateTime.of(2024, 3, 31, 2, 30, 1));
    assertEquals(
        List.of("9007199254740993", "19.995", "1753-01-01", "9999-12-31", "2024-03-31 02:30:01"),
        read(workbook("s", values)));
  }

  @Test
  void aLongSheetIsWrittenWhole() {
    List<String> texts = IntStream.range(0, 2000).mapToObj(n -> "r" + n).toList();
    assertEquals(texts, read(workbook("s", texts)));
  }

  @Test
  void aTextTooLongForExcelIsRefusedAndTheEarlierWorkbookStays() {
    Path file = workbook("s", List.of("old"));
    assertRefused("s, row 2: value has more", () -> workbook("s", List.of("x".repeat(32_768))));
    assertEquals(List.of("old"), read(file));
  }

  @Test
  void contentAndAttributesStayText() {
    assertEquals(
        "<td class=\"a b\" title=\"&quot;\">&lt;i&gt;\uFFFD<br/>1</td>",
        tag("td.a.b", "<i>\u0000", null, List.of(tag("br"), 1)).with("title", "\"").toString());
  }

  @Test
  void aReportReplacesAnEarlierOneButNoOtherFile() throws IOException {
    Path file = folder.resolve("new/page.html");
    ReportFile.write(file, Page.of("Profile", "first"));
    ReportFile.write(file, Page.of("Profile", "second"));
    assertTrue(Files.readString(file).contains("second"));
    Files.writeString(file, "mine");
    assertRefused("exists", () -> ReportFile.write(file, Page.of("Profile", "third")));
    assertEquals("mine", Files.readString(file));
  }
}
