package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.row;
import static org.mapwright.tests.connectors.Found.texts;
import static org.mapwright.tests.connectors.Found.unreadable;
import static org.mapwright.tests.connectors.SmallWorkbook.PLAIN;
import static org.mapwright.tests.connectors.SmallWorkbook.line;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

class WorkbookTest {
  private final Path path;

  WorkbookTest(@TempDir Path folder) {
    path = folder.resolve("t.xlsx");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DECIMAL   | sapGerFloat | n | 0 | 1.234               | 1.234
          DECIMAL   | sapGerFloat | n | 0 | -1234567.5          | -1234567.5
          DECIMAL   | ''          | n | 0 | 0.30000000000000004 | 0.3
          DECIMAL   | ''          | n | 0 | 19.995000000000001  | 19.995
          DECIMAL   | ''          | n | 5 | 2.5                 | 2.5
          INTEGER   | ''          | n | 0 | 7.2E7               | 72000000
          INTEGER   | ''          | n | 0 | 9007199254740993    | 9007199254740993
          TEXT      | ''          | n | 0 | 1.5E-7              | 0.00000015
          TEXT      | ''          | n | 3 | 417                 | 00417
          TEXT      | ''          | n | 1 | 45351               | 2024-02-29
          TEXT      | ''          | n | 4 | 0.75                | 18:00:00
          TEXT      | ''          | b | 0 | 1                   | TRUE
          DATE      | MM/dd/yyyy  | n | 1 | 45356               | 2024-03-05
          DATE      | yyyy-dd-MM  | n | 1 | 45356               | 2024-03-05
          DATE      | sapGerDate  | n | 0 | 20240305            | 2024-03-05
          DATE      | ''          | n | 1 | 59                  | 1900-02-28
          DATE      | ''          | n | 1 | 2958465             | 9999-12-31
          DATE      | dd.MM.yyyy  | d | 1 | 1753-01-01T00:00:00 | 1753-01-01
          TIMESTAMP | dd.MM.yyyy  | n | 2 | 45382.104166666664  | 2024-03-31T02:30
          BOOLEAN   | J/N         | b | 0 | 1                   | true
          BOOLEAN   | X/          | b | 0 | 0                   | false
          """)
  void theColumnsFormatReadsBackATypedCell(
      Kind kind, String pattern, String type, int style, String stored, String value)
      throws IOException {
    PLAIN.write(
        path,
        line(1, "a") + line(2, "<c t='" + type + "' s='" + style + "'><v>" + stored + "</v></c>"));
    TableFile file =
        new TableFile(path, null, null, List.of(new TableFile.Wanted("a", kind, pattern)));
    String text = Found.in(file).get(0).cells().get(0);
    Format format = Format.of(kind, pattern);
    assertEquals(value, String.valueOf(text == null ? format.absent() : format.read(text)));
  }

  @Test
  void daysMayBeCountedFrom1904() throws IOException {
    new SmallWorkbook(true, "", "")
        .write(path, line(1, "a") + line(2, "<c s='1'><v>42735</v></c>"));
    assertEquals(List.of(row(2, "2021-01-01")), Found.in(path, "a"));
  }

  @Test
  void titlesAndEmptyRowsAreSkippedAndGapsAreAbsent() throws IOException {
    PLAIN.write(
        path,
        line(1, "Report")
            + line(3, "A", "B", "C", "D", " E ")
            + line(4, " ", "<c s='1'/>")
            + line(7, "x", "<c r='E7'><v>5</v></c>"));
    assertEquals(
        List.of(row(7, "5", "x", null, null, null)), Found.in(path, "e", "a", "b", "c", "d"));
  }

  @Test
  void formulasGiveTheirStoredValueOrAnUnreadableRow() throws IOException {
    String error = "<c t='e'><f>X</f><v>#REF!</v></c>";
    PLAIN.write(
        path,
        line(1, "a", "b")
            + line(2, "<c><f>B2*1.25</f><v>12.5</v></c>", error)
            + line(3, error, "x")
            + line(4, "<c t='str'><f>T(1)</f><v></v></c>", "x")
            + line(5, "<c><f>1+1</f><v></v></c>")
            + line(6, "<c s='1'><v>60</v></c>")
            + line(7, "A", "b"));
    assertEquals(
        List.of(
            row(2, "12.5"),
            unreadable(3, "cell A3 (a) holds the error #REF!", "#REF!\tx"),
            row(4, (String) null),
            unreadable(
                5,
                "cell A5 (a) holds a formula with no stored value; open the workbook in Excel and"
                    + " save it",
                "=1+1"),
            unreadable(
                6, "cell A6 (a) is formatted as a date, but day 60 is not in the calendar", "60"),
            unreadable(7, "the row repeats the header", "A\tb")),
        Found.in(path, "a"));
  }

  @Test
  void sharedTextIsJoinedAndUnescaped() throws IOException {
    String strings =
        "<si><t/></si><si> <r><t>a_x000D_</t></r> <r><t>_x005F_x0041_"
            + " &amp;</t></r><rPh><t>no</t></rPh></si>";
    new SmallWorkbook(false, "", strings)
        .write(path, line(1, "a") + line(2, "<c t='s'><v>1</v></c>"));
    assertEquals(List.of(row(2, "a\r_x0041_ &")), Found.in(path, "a"));
  }

  @Test
  void theSheetIsTheDeclaredOneOrTheOnlyOneThatFits() throws IOException {
    PLAIN.write(path, "", line(1, "a") + line(2, "1"), line(1, "a", "name") + line(2, "2", "x"));
    assertEquals(List.of(row(2, "2", "x")), Found.in(path, "a", "name"));
    assertEquals(List.of(row(2, "1")), Found.in(new TableFile(path, null, "s1", texts("a"))));
    assertRefused("the sheets S1, S2 all have", () -> Found.in(path, "a"));
    assertRefused(
        "[S2]:1: the header lacks the column nmae (did you mean name?)",
        () -> Found.in(path, "nmae"));
    assertRefused(
        "its sheets are S0, S1, S2", () -> Found.in(new TableFile(path, null, "Data", texts("a"))));
    assertRefused("[S0] is empty", () -> Found.in(new TableFile(path, null, "S0", texts("a"))));
  }

  @Test
  void aLongSheetComesInPiecesAlsoFromGzip() throws IOException {
    PLAIN.write(path, line(1, "a") + "<row><c><v>1</v></c></row>".repeat(70_000));
    Path packed = path.resolveSibling("t.xlsx.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      Files.copy(path, out);
    }
    assertEquals(
        IntStream.range(2, 70_002).mapToObj(line -> row(line, "1")).toList(),
        Found.in(packed, "a"));
  }

  @Test
  void noExternalEntityIsResolved() throws IOException {
    Path other = Files.writeString(path.resolveSibling("other.txt"), "a");
    new SmallWorkbook(
            false, "<!DOCTYPE worksheet [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>", "")
        .write(path, line(1, "&e;"));
    assertRefused("document type", () -> Found.in(path, "a"));
  }

  @Test
  void aDamagedOrEncryptedWorkbookIsRefused() throws IOException {
    PLAIN.write(path, line(1, "a") + "<row><c>");
    assertRefused("the workbook is damaged", () -> Found.in(path, "a"));
    Files.write(path, Arrays.copyOf(Files.readAllBytes(path), 200));
    assertRefused("damaged, or is no .xlsx workbook", () -> Found.in(path, "a"));
    Files.write(path, HexFormat.of().parseHex("d0cf11e0a1b11ae1"));
    assertRefused("encrypted", () -> Found.in(path, "a"));
  }

  @Test
  void aChangedByteIsRefusedOrChangesNothing() throws IOException {
    byte[] whole =
        Files.readAllBytes(PLAIN.write(path, line(1, "a") + line(2, "<c s='1'><v>45351</v></c>")));
    for (int at = 0; at < whole.length; at++) {
      byte[] changed = whole.clone();
      changed[at] = (byte) ~changed[at];
      Files.write(path, changed);
      try {
        assertEquals(List.of(row(2, "2024-02-29")), Found.in(path, "a"), "byte " + at);
      } catch (Refusal e) {
        assertTrue(String.valueOf(e.getMessage()).contains("t.xlsx"), e.getMessage());
      }
    }
  }

  @Test
  void whatPassesALimitIsRefused() throws IOException {
    PLAIN.write(path, " ".repeat(20 << 20));
    assertRefused("500 times its size", () -> Found.in(path, "a"));
    PLAIN.write(path, "<a>".repeat(200));
    assertRefused("100 deep", () -> Found.in(path, "a"));
  }

  @Test
  void theTotalsOfATableAreNoRow() throws IOException {
    PLAIN.write(path, line(1, "a") + line(2, "x") + line(3, "Total"));
    try (FileSystem zip = FileSystems.newFileSystem(path)) {
      Files.writeString(zip.getPath("xl/t.xml"), "<table ref='A1:A3' totalsRowCount='1'/>");
      Files.writeString(
          zip.getPath("xl/_rels/s0.xml.rels"),
          "<Relationships><Relationship Type='urn:r/table' Target='t.xml'/></Relationships>");
    }
    assertEquals(List.of(Found.row(2, "x")), Found.in(path, "a"));
  }

  @Test
  void aValueOfTheOnlyColumnMayEqualItsName() throws IOException {
    PLAIN.write(path, line(1, "", "a") + line(2, "", "a"));
    assertEquals(List.of(Found.row(2, "a")), Found.in(path, "a"));
  }
}
