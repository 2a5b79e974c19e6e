package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mapwright.runtime.source.TableFile;

/** Files that other programs wrote, from the folder that {@code mapwright.shared} names. */
class PublicSamplesTest {
  private static final Pattern JSON_VALUE =
      Pattern.compile("\"\\w+\": *\"((?:[^\"\\\\]|\\\\.)*)\"");

  private static List<Path> samples(String kind, String extension) throws IOException {
    Path folder = Path.of(System.getProperty("mapwright.shared", "absent"), "data", kind);
    assumeTrue(Files.isDirectory(folder));
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> samples = files.filter(file -> file.toString().endsWith(extension)).toList();
      assertFalse(samples.isEmpty());
      return samples;
    }
  }

  private static Path beside(Path file, String extension) {
    return Path.of(file.toString().replaceFirst("\\.\\w+$", extension));
  }

  @Test
  void csvSpectrumGivesItsExpectedValues() throws IOException {
    for (Path json : samples("csv", ".json")) {
      Path csv = beside(json, ".csv");
      List<String> expected =
          JSON_VALUE
              .matcher(Files.readString(json))
              .results()
              .map(value -> value.group(1).translateEscapes())
              .toList();
      List<String> cells =
          Found.in(csv, Files.readAllLines(csv).get(0).split(",", -1)).stream()
              .flatMap(row -> row.cells().stream())
              .map(cell -> Objects.toString(cell, ""))
              .toList();
      assertEquals(expected, cells, csv.toString());
    }
  }

  @Test
  void workbooksGiveWhatOpenpyxlReads() throws IOException {
    int compared = 0;
    for (Path workbook : samples("xlsx", ".xlsx")) {
      try (CsvReader<NamedCsvRecord> cells =
          CsvReader.builder().ofNamedCsvRecord(beside(workbook, ".cells.csv"))) {
        for (List<NamedCsvRecord> column :
            cells.stream().collect(Collectors.groupingBy(PublicSamplesTest::column)).values()) {
          compared += compare(workbook, column);
        }
      }
    }
    assertTrue(compared > 5000, "cells compared: " + compared);
  }

  private static String column(NamedCsvRecord cell) {
    return cell.getField("sheet") + "!" + cell.getField("cell").replaceAll("\\d", "");
  }

  /** Takes a column's top cell as its name. */
  private static int compare(Path workbook, List<NamedCsvRecord> column) {
    NamedCsvRecord top = column.get(0);
    if (top.getField("type").equals("datetime") || column.size() == 1) {
      return 0;
    }
    TableFile file =
        new TableFile(workbook, null, top.getField("sheet"), Found.texts(expected(top)));
    // A formula that was never calculated is unreadable here, and empty for openpyxl.
    List<String> found =
        Found.in(file).stream()
            .filter(Found::readable)
            .flatMap(row -> row.cells().stream())
            .filter(Objects::nonNull)
            .toList();
    assertEquals(
        column.stream().skip(1).map(PublicSamplesTest::expected).toList(),
        found,
        workbook + " " + column(top));
    return found.size();
  }

  private static String expected(NamedCsvRecord cell) {
    String value = cell.getField("value");
    return switch (cell.getField("type")) {
      case "number" ->
          new BigDecimal(value, new MathContext(15)).stripTrailingZeros().toPlainString();
      case "datetime" -> value.replace("T00:00:00", "").replace('T', ' ');
      case "boolean" -> value.toUpperCase(Locale.ROOT);
      default -> value;
    };
  }
}
