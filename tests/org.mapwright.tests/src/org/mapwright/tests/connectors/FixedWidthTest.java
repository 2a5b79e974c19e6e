package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.by;
import static org.mapwright.tests.connectors.Found.row;
import static org.mapwright.tests.connectors.Found.unreadable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedWidthTest extends WithFiles {
  private Path hex(String bytes) throws IOException {
    return file("t.dat", HexFormat.of().parseHex(bytes.replace(" ", "")));
  }

  @Test
  void widthsCountCharactersOrBytes() throws IOException {
    Path path = file("t.txt.gz", "\uFEFFZoë042\r\n\r\n");
    assertEquals(List.of(row(1, "Zoë", "042")), by("fixed bytes { A: text(4) B: text(3) }", path));
    assertEquals(List.of(row(1, "Zoë", "042")), by("fixed { A: text(3) B: text(3) }", path));
    Found cut = by("fixed bytes { A: text(3) B: text(4) }", path).get(0);
    assertFalse(cut.readable());
    assertTrue(String.valueOf(cut.cells().get(0)).contains("x'5A6FC3', which is not UTF-8"));
  }

  @Test
  void aLineMayLackItsLastBlanksButNoDigitsAndHaveNothingMore() throws IOException {
    List<Found> rows =
        by(
            "fixed skip 1 { A: text(3) B: integer(3) }",
            file("t", "title\nab\nab  1\nab   1\nab   12\n\u001A"));
    assertEquals(
        List.of(
            row(2, "ab", null),
            unreadable(3, "the field B is cut off by the end of the record", "ab  1"),
            row(4, "ab", "1")),
        rows.subList(0, 3));
    assertEquals(
        List.of(false), rows.subList(3, rows.size()).stream().map(Found::readable).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "'decimal(7, 2) packed', 0123456D, -1234.56",
    "'decimal(7, 2) packed', 0000005F, 0.05",
    "'decimal(7, 7) packed', 0000015C, 0.0000015",
    "'decimal(7, 2) format sapGerFloat packed', 0123456C, '1234,56'",
    "'date format \"yyMMdd since 1950\" packed', 0050131F, 050131",
    "'decimal(4, 1) zoned', F0F1F2D3, -12.3",
    "integer(4) zoned, C1F2F3F0, 1230",
    "integer(4) zoned, 40F1F260, -12",
    "integer(9) binary, FFFFFF85, -123",
    "integer(9) unsigned, FFFFFF85, 4294967173",
    "'decimal(9, 2) binary', 00001525, 54.13",
    "integer(7) packed, 00000000,",
    "decimal width 4 floating, C276A000, -118.625",
    "decimal width 4 floating, 4019999A, 0.1",
    "decimal width 4 floating, 40199999, 0.1",
    "decimal width 4 floating, 46FFFFFF, 16777215",
    "decimal width 4 floating, 00000000, 0",
    "text(4), C1C04040, Aä"
  })
  void mainframeFieldsGiveTheirValue(String field, String bytes, @Nullable String value)
      throws IOException {
    assertEquals(
        List.of(row(1, value)),
        by("fixed bytes width 4 encoding \"IBM273\" { A: " + field + " }", hex(bytes)));
  }

  @Test
  void aBadNumberCostsItsRecordWhichIsKeptInHex() throws IOException {
    assertEquals(
        List.of(
            unreadable(1, "the field A holds x'1A2C', which is no packed number", "x'1A2C'"),
            row(2, "-7")),
        by("fixed bytes width 2 { A: integer(3) packed }", hex("1A2C 007D")));
  }

  @Test
  void recordsEndWhereTheirLengthOrALineEndSays() throws IOException {
    String columns = " encoding \"IBM037\" { A: text(3) }";
    List<Found> rows = List.of(row(1, "AB"), row(2, "C"));
    assertEquals(rows, by("fixed bytes variable" + columns, hex("00060000C1C2 00050000C3")));
    assertEquals(rows, by("fixed bytes" + columns, hex("C1C215 C30D25")));
    Path cut = hex("C1C240 C340");
    assertRefused(
        "t.dat:2: the last record lacks 1", () -> by("fixed bytes width 3" + columns, cut));
    assertRefused(
        "t.dat:1: the record does not start", () -> by("fixed bytes variable" + columns, cut));
  }

  @Test
  void aFileThatUnpacksPastTheLimitIsRefused() throws IOException {
    Path path = file("t.gz", " ".repeat(1_000_000));
    byte[] member = Files.readAllBytes(path);
    for (int i = 0; i < 300; i++) {
      Files.write(path, member, StandardOpenOption.APPEND);
    }
    assertRefused("500 times its size", () -> by("fixed bytes width 1000 { A: text(1) }", path));
  }

  @Test
  void aFieldOfAnEarlierRecordReachesAcrossPieces() throws IOException {
    Path path = file("t", "Cx\n" + ("D1" + " ".repeat(998) + "\n").repeat(1500) + "Cy\nD2\n");
    List<Found> rows =
        by("fixed record \"D\" ignore \"C\" { A: text(1) at 2 B: text(1) at 2 of \"C\" }", path);
    assertEquals(
        List.of(row(1501, "1", "x"), row(1503, "2", "y")), rows.subList(1499, rows.size()));
  }
}
