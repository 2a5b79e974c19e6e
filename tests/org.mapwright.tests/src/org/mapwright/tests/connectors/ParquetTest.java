package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.assertRefused;
import static org.mapwright.tests.connectors.Found.by;
import static org.mapwright.tests.connectors.Found.row;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.Test;
import org.mapwright.connectors.browse.DataFiles;

class ParquetTest extends WithFiles {
  private Path parquet(String name, String query) throws SQLException {
    Path path = folder.resolve(name);
    try (Connection duck = new DuckDBDriver().connect("jdbc:duckdb:", new Properties());
        Statement statement = duck.createStatement()) {
      statement.execute("COPY (" + query + ") TO '" + path + "' (FORMAT parquet)");
    }
    return path;
  }

  @Test
  void typedValuesAreExact() throws SQLException {
    parquet("t1.parquet", "SELECT 'another file' AS id");
    Path path =
        parquet(
            "t[1].parquet",
            """
            SELECT '00417' AS id, 9007199254740993 AS n, 19.995 AS d, 1.5e-7::DOUBLE AS f,
              DATE '1582-10-10' AS day, TIMESTAMPTZ '2024-03-31 02:30:00+02' AS t, [1, 2] AS l,
              NULL::VARCHAR AS e""");
    assertEquals(
        List.of(
            row(
                1,
                "00417",
                "9007199254740993",
                "19,995",
                "0.00000015",
                "1582-10-10",
                "2024-03-31 00:30:00",
                "[1,2]",
                null)),
        by(
            "{ ID: text n: integer d: decimal format sapGerFloat f: decimal day: date t: timestamp l: text e: text? }",
            path));
    assertEquals(
        "decimal(5, 3)?", String.valueOf(DataFiles.tables(path).get(0).columns().get(2).type()));
    assertRefused("lacks the column days (did you mean day?)", () -> by("{ days: date }", path));
  }

  @Test
  void aDamagedFileIsRefusedAndNeverJustEnds() throws SQLException, IOException {
    byte[] bytes = Files.readAllBytes(parquet("t.parquet", "SELECT range AS a FROM range(130000)"));
    assertEquals(
        row(130_000, "129999"), by("{ a: integer }", file("t.parquet.gz", bytes)).get(129_999));
    Path cut = file("cut.parquet", Arrays.copyOf(bytes, bytes.length / 2));
    assertRefused("damaged", () -> by("{ a: integer }", cut));
    Arrays.fill(bytes, bytes.length - 20_000, bytes.length - 2000, (byte) 0xFF);
    Path holed = file("holed.parquet", bytes);
    assertRefused("damaged", () -> by("{ a: integer }", holed));
  }
}
