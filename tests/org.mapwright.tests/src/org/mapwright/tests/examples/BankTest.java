package org.mapwright.tests.examples;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mapwright.tests.commands.Invocation.JAVA;
import static org.mapwright.tests.commands.Invocation.await;
import static org.mapwright.tests.commands.Invocation.mapwright;
import static org.mapwright.tests.commands.Invocation.process;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.tests.commands.Invocation;

/** The bank example against the same migration in hand-written SQL. */
class BankTest {
  private static final Path BANK =
      Path.of(System.getProperty("mapwright.shared"), "bank").toAbsolutePath();

  @ParameterizedTest
  @ValueSource(longs = {7, 20_270_102})
  void theBankGivesTheRowsAndEventsOfTheReference(long seed, @TempDir Path folder)
      throws Exception {
    assumeTrue(Files.isDirectory(BANK), "the bank's generator is not here");
    Path in = folder.resolve("in");
    Path expected = Files.createDirectory(folder.resolve("expected"));
    Path actual = folder.resolve("actual");
    await(
            process(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                BANK.resolve("Generate.java"),
                in,
                2000,
                seed))
        .exits(0);
    try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = database.createStatement()) {
      statement.execute(
          Files.readString(BANK.resolve("reference.sql"))
              .replace("${in}", in.toString())
              .replace("${out}", expected.toString()));
    }

    mapwright("run", Invocation.ROOT.resolve("examples/bank"), "--in", in, "--out", actual)
        .exits(0);

    for (String file : List.of("party.csv", "account.csv", "posting.csv")) {
      assertSameRows(
          expected.resolve(file), actual.resolve(file), row -> row.getFieldsAsMap().toString());
    }
    assertSameRows(
        expected.resolve("events.csv"),
        actual.resolve("events.csv"),
        row -> row.getField("code") + " " + row.getField("key"));
  }

  private static void assertSameRows(
      Path expected, Path actual, Function<NamedCsvRecord, String> compared) throws IOException {
    List<String> rows = sorted(expected, compared);
    assertFalse(rows.isEmpty());
    assertIterableEquals(rows, sorted(actual, compared), actual.toString());
  }

  private static List<String> sorted(Path file, Function<NamedCsvRecord, String> compared)
      throws IOException {
    try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(file)) {
      return rows.stream().map(compared).sorted().toList();
    }
  }
}
