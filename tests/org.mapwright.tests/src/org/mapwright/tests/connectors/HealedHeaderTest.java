package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.SmallWorkbook.line;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.runtime.drift.DriftLog;
import org.mapwright.runtime.drift.Healing;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;

class HealedHeaderTest {
  private static final MatchRules LENIENT =
      new MatchRules(null, Map.of(Tolerance.MISSING_SOURCE_COLUMNS, true), List.of());

  @TempDir Path folder;

  private static List<Found> read(Path file) {
    DataType text = DataType.TEXT.optional();
    Healing healing =
        new Healing(
            "people", Map.of("LAST_NAME", text, "FAX", text), LENIENT, false, new DriftLog());
    return Found.in(
        new TableFile(
            file,
            null,
            null,
            Stream.of("LAST_NAME", "FAX")
                .map(name -> new TableFile.Wanted(name, Kind.TEXT, "", Position.BY_NAME, healing))
                .toList()));
  }

  /** More rows than the search for the header looks at. */
  private static List<Found> expected() {
    return IntStream.range(3, 300).mapToObj(n -> Found.row(n, "n" + n, null)).toList();
  }

  private static String sheet() {
    return line(1, "A title")
        + line(2, "id", "LastName")
        + IntStream.range(3, 300)
            .mapToObj(n -> line(n, "1", "n" + n))
            .collect(Collectors.joining());
  }

  @Test
  void noRowOfASheetIsLostToTheSearchForItsHeader() throws IOException {
    assertEquals(
        expected(),
        read(SmallWorkbook.PLAIN.write(folder.resolve("a.xlsx"), line(1, "x", "y"), sheet())));
  }

  @Test
  void noRowOfATextFileIsEither() throws IOException {
    String rows =
        IntStream.range(3, 300).mapToObj(n -> "1;n" + n + "\n").collect(Collectors.joining());
    assertEquals(
        expected(),
        read(Files.writeString(folder.resolve("a.csv"), "A title\nid;LastName\n" + rows)));
  }

  @Test
  void ofTwoSheetsThatWouldHealNeitherIsChosen() throws IOException {
    Path book = SmallWorkbook.PLAIN.write(folder.resolve("a.xlsx"), sheet(), sheet());
    Found.assertRefused("the sheets S0, S1", () -> read(book));
  }

  @Test
  void aFileWithNoneOfTheColumnsIsNotReadAsEmptyCells() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "x,y\n1,2\n");
    Found.assertRefused("lacks the columns", () -> read(file));
  }
}
