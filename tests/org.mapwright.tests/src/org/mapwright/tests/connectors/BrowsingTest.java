package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;

class BrowsingTest extends WithFiles {
  private static String shown(Path path) {
    List<String> tables = new ArrayList<>();
    for (FoundTable table : DataFiles.tables(path)) {
      try (Stream<FoundRow> rows = table.rows()) {
        tables.add(
            table.name()
                + table.columns().stream().map(FoundColumn::name).toList()
                + rows.map(row -> row.cells().toString()).collect(Collectors.joining()));
      }
    }
    return String.join(" ", tables);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a;b/1,5;2,5                          => t[a, b][1,5, 2,5]
          Report, final;;/;;/a;b;c/x;y;z       => t[a, b, c][x, y, z]
          Exported,2024-01-31//a,b,c/1,2,3     => t[a, b, c][1, 2, 3]
          name/Smith, J/Doe/Roe                => t[name][Smith, J][Doe][Roe]
          1,2024-01-31/2,2024-02-01            => t[A, B][1, 2024-01-31][2, 2024-02-01]
          land,2019,2020/DE,1,2                => t[land, 2019, 2020][DE, 1, 2]
          ,a/0,x                               => t[A_2, a][0, x]
          a,A,b/x,,""                          => t[a, A_2, b][x, null, ]
          a, b/x, "y"                          => t[a, b][x, y]
          |a  |b |/|------|/|x  |1 |           => t[a, b][x, 1]
          a,b                                  => t[a, b]
          """)
  void theSeparatorAndTheHeaderAreFoundWithNoNameKnown(String lines, String expected)
      throws IOException {
    assertEquals(expected, shown(file("t.csv", lines.replace('/', '\n'))));
  }

  @Test
  void repeatingElementsAreRelatedTables() throws IOException {
    assertEquals(
        "r[day][1] o[row_id, id, to_city][1, a, Rome][2, b, null] l[parent_id, value][1, x][1, y][2, z]",
        shown(
            file(
                "t.xml",
                "<r day='1'><o id='a'><to><city>Rome</city></to><ls><l>x</l><l>y</l></ls></o><o id='b'><to/><ls><l>z</l></ls></o></r>")));
    assertEquals(
        "t[row_id, id][1, 7] tags[parent_id, value][1, x]",
        shown(file("t.jsonl", "{\"id\": 7, \"tags\": [\"x\"]}")));
  }

  @Test
  void blanksAreDataUnlessTheHeaderOrTheTableSaysOtherwise() throws IOException {
    Path plain = file("t.csv", "a,b\n x ,\" y \"\n");
    assertEquals(List.of(Found.row(2, " x ", " y ")), Found.in(plain, "a", "b"));
    assertEquals(List.of(Found.row(2, "x", " y ")), Found.by("trimmed { a: text b: text }", plain));
    assertEquals(
        List.of(Found.row(2, "x", null)), Found.in(file("u.csv", "a; b\nx ;  \n"), "a", "b"));
  }

  @Test
  void aFolderHasTheTablesOfItsDataFiles() throws IOException {
    file("b.tsv.gz", "x\ty\n1\t2\n");
    file("a.csv", "x\n");
    file("README.md", "# Notes");
    file("~$open.xlsx", "");
    Path empty = file("empty.csv", "");
    assertEquals("a[x] b[x, y][1, 2]", shown(folder));
    assertRefused("is empty", () -> DataFiles.tables(empty));
  }
}
