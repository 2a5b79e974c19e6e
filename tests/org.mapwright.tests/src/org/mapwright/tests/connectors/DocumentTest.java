package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.by;
import static org.mapwright.tests.connectors.Found.row;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest extends WithFiles {
  @Test
  void columnsAreChildrenAttributesOrValuesOfEnclosingElements() throws IOException {
    Path path =
        file(
            "t.xml.gz",
            """
            <r><g><i n="1"><A c="EUR">a<![CDATA[<]]><b>b</b></A></i><i n="0"><n>2</n></i>
            <late>x</late></g><g><i/></g></r>""");
    assertEquals(
        List.of(
            row(1, "1", "a<b", "EUR", "x", "1"),
            row(1, "2", null, null, "x", "1"),
            row(2, null, null, null, null, "2")),
        by(
            "path \"g/i\" { n: text a: text c: text path \"A/@c\" l: text path \"../late\" g: text path \"../#\" }",
            path));
  }

  @Test
  void aValueThatRepeatsMakesItsRowUnreadable() throws IOException {
    Found row =
        by("path \"/r/i\" { a: text }", file("t.xml", "<r><i><a>1</a><a>2</a></i></r>")).get(0);
    assertEquals("a occurs more than once; read it as a table of its own", row.cells().get(0));
  }

  @Test
  void aTableMayHaveNoRowsButNoMisspeltPath() throws IOException {
    Path path = file("t.xml", "<shop><orders><a>1</a></orders><refund><a>1</a></refund></shop>");
    assertEquals(List.of(), by("path \"/shop/customer\" { a: text }", path));
    assertRefused(
        "there it has orders, refund", () -> by("path \"/shop/order\" { a: text }", path));
    assertRefused("such as /shop/orders or /shop/refund", () -> by("{ a: text }", path));
  }

  @Test
  void xmlIsInTheEncodingThatItStatesAndNothingIsReplaced() throws IOException {
    String xml = "<?xml version='1.0' encoding='%s'?>\n<r><a>%s</a></r>";
    Charset latin = StandardCharsets.ISO_8859_1;
    assertEquals(
        List.of(row(2, "€")),
        by("{ a: text }", file("t.xml", xml.formatted("windows-1252", "\u0080").getBytes(latin))));
    assertEquals(
        List.of(row(2, "ë")),
        by(
            "{ a: text }",
            file("t.xml", xml.formatted("UTF-16", "ë").getBytes(StandardCharsets.UTF_16))));
    assertEquals(
        List.of(row(2, "ë")), by("{ a: text }", file("t.xml", xml.formatted("utf-16", "ë"))));
    Path misfit = file("t.xml", xml.formatted("windows-1252", "\u0081").getBytes(latin));
    assertRefused(
        "t.xml:2: this line has bytes that are not windows-1252", () -> by("{ a: text }", misfit));
    Path undeclared = file("u.xml", "<r>\n<a>ë</a></r>".getBytes(latin));
    assertRefused(
        "u.xml:2: this line has bytes that are not UTF-8", () -> by("{ a: text }", undeclared));
  }

  @Test
  void noEntityIsResolved() throws IOException {
    Path other = file("other.txt", "kept out");
    Path path =
        file("t.xml", "<!DOCTYPE r [<!ENTITY e SYSTEM '" + other.toUri() + "'>]><r><a>&e;</a></r>");
    assertRefused("entity", () -> by("{ a: text }", path));
    assertEquals(
        List.of(row(1, "1")),
        by("{ a: text }", file("u.xml", "<!DOCTYPE r SYSTEM 'r.dtd'><r><a>1</a></r>")));
  }

  @ParameterizedTest
  @CsvSource({
    "t.xml, <a>, 101, nested more than 100",
    "t.json, [, 101, nested more than 100",
    "t.xml, <a>, 2, not well-formed",
    "t.xml, <a>, 0, not well-formed",
    "t.json, {}, 2, *.jsonl"
  })
  void aDocumentThatIsBrokenOrTooDeepIsRefused(String name, String part, int times, String words)
      throws IOException {
    Path path = file(name, part.repeat(times));
    assertRefused(words, () -> by("{ a: text }", path));
  }

  @Test
  void jsonNumbersStayExactWhateverTheFormat() throws IOException {
    Path path =
        file(
            "t.jsonl",
            "{\"n\": 9007199254740993, \"d\": 19.995, \"o\": {\"b\": true}}\n\n{\"N\": 7.2e7, \"d\": null}\n");
    assertEquals(
        List.of(row(1, "9007199254740993", "19,995", "x"), row(3, "72000000", null, null)),
        by(
            "{ n: integer d: decimal format sapGerFloat b: boolean format \"X/\" path \"o/b\" }",
            path));
  }

  @Test
  void aBadLineCostsOnlyItsOwnRows() throws IOException {
    Path path = file("t.ndjson", "{\"i\": [1, 2]}\n{\"i\": [3, x]}\n{\"i\": [4]}");
    List<Found> rows = by("path \"/i\" { v: text path \".\" }", path);
    assertEquals(
        List.of(row(1, "1"), row(1, "2"), row(3, "4")),
        rows.stream().filter(Found::readable).toList());
    assertEquals("{\"i\": [3, x]}", rows.get(2).cells().get(1));
  }

  @Test
  void rowsKeepTheirLinesInALongDocument() throws IOException {
    Path path =
        file(
            "t.json",
            "{\"data\": ["
                + "{\"a\": 1}, {\"a\": 1},\n".repeat(20_000)
                + "\n".repeat(300)
                + "{\"a\": 2}]}");
    List<Found> rows = by("{ a: text }", path);
    assertEquals(List.of(row(20_000, "1"), row(20_301, "2")), rows.subList(39_999, rows.size()));
  }
}
