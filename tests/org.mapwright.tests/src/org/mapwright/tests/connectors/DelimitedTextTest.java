package org.mapwright.tests.connectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.row;
import static org.mapwright.tests.connectors.Found.texts;
import static org.mapwright.tests.connectors.Found.unreadable;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.runtime.source.TableFile;

class DelimitedTextTest {
  private final Path folder;

  DelimitedTextTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Path file(byte[] content) throws IOException {
    return Files.write(folder.resolve("t.csv"), content);
  }

  private Path file(String content) throws IOException {
    return file(content.getBytes(UTF_8));
  }

  private List<Found> read(String content, String... names) throws IOException {
    return Found.in(file(content), names);
  }

  private void refuses(String words, Path path, String... names) {
    assertRefused(words, () -> Found.in(path, names));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", "|"})
  void theHeaderTellsTheSeparator(String separator) throws IOException {
    String text = " NAME ~note~Id\nZoë~x~7".replace("~", separator);
    assertEquals(List.of(row(2, "7", "Zoë")), read(text, "id", "name"));
  }

  @Test
  void titlesAndBlankRowsAreSkippedAndLinesStillCounted() throws IOException {
    String text =
        "\"Q1\" report, final\r\n\r\n;\r\na;b\r\n \t; \r\n1,5;2\r\n\r\n\"\";\"\"\r\n3;4\r\n";
    assertEquals(List.of(row(6, "1,5", "2"), row(9, "3", "4")), read(text, "a", "b"));
  }

  @Test
  void excelsSepLineNamesAnySeparator() throws IOException {
    assertEquals(List.of(row(3, "1,5", "2")), read("sep=^\na^b\n1,5^2\n", "a", "b"));
  }

  @Test
  void cellsAreKeptExactly() throws IOException {
    assertEquals(
        List.of(
            row(2, "#12 Mill Lane", "Leeds"),
            row(3, "00417", "000"),
            row(4, "6\" pipe", "6\" pipe"),
            row(5, " x ", null),
            row(6, null, "19.995")),
        read(
            "a,b\n#12 Mill Lane,Leeds\n00417,000\n\"6\"\" pipe\",6\" pipe\n x ,\"\"\n,19.995",
            "a",
            "b"));
  }

  @Test
  void aLoneReturnInQuotesLosesNoCell() throws IOException {
    assertEquals(
        List.of(row(2, "1", "x\ry"), row(4, "2", "z")), read("a,b\n1,\"x\ry\"\n2,z\n", "a", "b"));
  }

  @Test
  void aTableOfOneColumnHasNoSeparator() throws IOException {
    assertEquals(
        List.of(row(2, "Smith, J"), row(3, "a;b"), row(5, "name")),
        read("name\nSmith, J\n\"a;b\"\n\nname\n", "name"));
  }

  @Test
  void aHeaderAloneIsATableWithoutRows() throws IOException {
    assertEquals(List.of(), read("a,b", "a", "b"));
  }

  @Test
  void rowsThatDoNotFitTheHeaderAreUnreadable() throws IOException {
    assertEquals(
        List.of(
            unreadable(2, "the row has 1 cell and the header has 2", "1"),
            unreadable(
                3,
                "the row has 3 cells and the header has 2; a cell that holds the separator needs"
                    + " quotes",
                "1,\"é\"\"\",3"),
            row(4, "1", "2"),
            unreadable(5, "the row repeats the header", "\uFEFFA, b"),
            row(6, "a", "bb")),
        read("a,b\n1\n1,\"é\"\"\",3\n1,2,, \n\uFEFFA, b\na,bb\n", "a", "b"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkTellsTheEncoding(String encoding) throws IOException {
    Path path = file("\uFEFFa,b\nZoë,😀\n".getBytes(Charset.forName(encoding)));
    assertEquals(List.of(row(2, "Zoë", "😀")), Found.in(path, "a", "b"));
  }

  @Test
  void aDeclaredEncodingIsUsed() throws IOException {
    Path path = file("Größe\n5 €\n".getBytes(Charset.forName("windows-1252")));
    assertEquals(
        List.of(row(2, "5 €")),
        Found.in(new TableFile(path, "windows-1252", null, texts("größe"))));
    assertRefused(
        "\"ansi\" is unknown", () -> Found.in(new TableFile(path, "ansi", null, texts("a"))));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 400_000})
  void bytesThatDoNotFitTheEncodingAreRefusedWithTheirLine(int before) throws IOException {
    Path path = file(("a,b\r\n" + "1,2\r\n".repeat(before) + "3,\u0081\r\n").getBytes(ISO_8859_1));
    String place = "t.csv:" + (before + 2) + ": this line has bytes that are not ";
    refuses(
        place
            + "UTF-8; declare the file's encoding on the table, such as `encoding"
            + " \"windows-1252\"`",
        path,
        "a");
    assertRefused(
        place + "windows-1252", () -> Found.in(new TableFile(path, "cp1252", null, texts("a"))));
  }

  @Test
  void missingColumnsAreAllNamedWithANearMiss() throws IOException {
    refuses(
        "t.csv:2: the header lacks the columns amount (did you mean Amuont?), zone; its columns are"
            + " id, Amuont",
        file("Title\nid;Amuont\n1;2\n"),
        "id",
        "amount",
        "zone");
  }

  @Test
  void onlyAWantedColumnMustNotOccurTwice() throws IOException {
    refuses("the header has a more than once", file("a,b,A\n1,2,3\n"), "a");
    assertEquals(List.of(row(2, "2")), read("a,b,A\n1,2,3\n", "b"));
  }

  @Test
  void whatIsNoTableIsRefused() throws IOException {
    refuses("t.csv is empty", file(""), "a");
    refuses("t.csv is empty", file("\uFEFF\r\n\r\n"), "a");
    refuses("UTF-16LE", file("a\0,\0b\0"), "a");
    refuses("is a folder", folder, "a");
    refuses("no such file", folder.resolve("none.csv"), "a");
    refuses("save it as .xlsx", folder.resolve("old.XLS"), "a");
  }

  @Test
  void gzipIsUnpackedAndRefusedIfCutShort() throws IOException {
    Path path = folder.resolve("t.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path))) {
      out.write("a,b\n1,2\n".getBytes(UTF_8));
    }
    assertEquals(List.of(row(2, "2")), Found.in(path, "b"));
    byte[] packed = Files.readAllBytes(path);
    Files.write(path, Arrays.copyOf(packed, packed.length - 10));
    refuses("cannot read " + path, path, "b");
  }

  @Test
  void rowsOfSomeMegabytesAreRead() throws IOException {
    String wide = "x\n".repeat(1_500_000);
    assertEquals(
        List.of(row(2, wide, "1"), row(1_500_003, "2", "3")),
        read("a,b\n\"" + wide + "\",1\n2,3", "a", "b"));
  }

  @Test
  void whatPassesALimitIsRefused() throws IOException {
    refuses("t.csv:2: the row is longer than 64 MB", file("a\n" + "x".repeat(65 << 20)), "a");
    refuses("limit for a header", file("x".repeat(2 << 20)), "a");
    refuses("more than 16,384 columns", file("a" + ",b".repeat(20_000)), "a");
  }

  @Test
  void aQuoteThatStaysOpenPastTheLimitCostsOneRow() throws IOException {
    List<Found> rows = read("a,b\n1,\"x\n" + ("2," + "y".repeat(1 << 16) + "\n").repeat(1100), "a");
    assertEquals(1101, rows.size());
    assertEquals(1, rows.stream().filter(row -> !row.readable()).count());
  }
}
