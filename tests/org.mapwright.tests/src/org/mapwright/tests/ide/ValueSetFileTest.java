package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mapwright.project.ValueSetFile;
import org.mapwright.runtime.value.Refusal;

class ValueSetFileTest {
  private static final String PATH = "countries.csv";
  private static final List<String> COLUMNS = List.of("old", "new");
  private static final String TEXT = "NEW;remark;OLD\r\nDE;\"two\r\nlines\";D\r\n\"AT\";;A\r\nGB";

  private final ValueSetFile file = new ValueSetFile(PATH, TEXT, COLUMNS);

  @Test
  void rowsComeInTheOrderOfTheSetsColumns() {
    assertEquals(List.of(List.of("D", "DE"), List.of("A", "AT"), List.of("", "GB")), file.rows());
  }

  @Test
  void anEditKeepsTheSeparatorTheLineEndsAndAllElse() {
    assertEquals(TEXT.replace(";D\r", ";\"D;E\"\r"), file.setCell(0, 0, "D;E").applyTo(PATH, TEXT));
    assertEquals(TEXT + ";;UK", file.setCell(2, 0, "UK").applyTo(PATH, TEXT));
    assertEquals(TEXT.replace("\"AT\";;A\r\n", ""), file.removeRow(1).applyTo(PATH, TEXT));
    assertEquals(
        TEXT + "\r\nSE;;S\r\n", file.addRows(List.of(List.of("S", "SE"))).applyTo(PATH, TEXT));
  }

  @Test
  void theFirstRowOfANewFileBringsItsHeader() {
    assertEquals(
        "old,new\nS,SE\n",
        new ValueSetFile(PATH, "", COLUMNS).addRows(List.of(List.of("S", "SE"))).applyTo(PATH, ""));
  }

  @Test
  void aFileWithoutAColumnAndARowOfTheWrongWidthAreRefused() {
    assertEquals(
        "the first line of countries.csv has no column new",
        assertThrows(Refusal.class, () -> new ValueSetFile(PATH, "old,other\n", COLUMNS))
            .getMessage());
    assertThrows(Refusal.class, () -> file.addRows(List.of(List.of("S"))));
  }
}
