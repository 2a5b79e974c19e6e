package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.Found.row;
import static org.mapwright.tests.connectors.Found.unreadable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.csv.DelimitedReader;
import org.mapwright.runtime.source.TableFile;

class PieceBoundaryTest {
  private static final List<String> SYMBOLS =
      List.of("x", "é", "😀", " ", ",", ";", "\"", "\"", "\n", "\r", "\r\n");
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

  private final Path path;

  PieceBoundaryTest(@TempDir Path folder) {
    path = folder.resolve("t.csv");
  }

  private List<Found> read(int pieceSize) throws IOException {
    TableFile file = new TableFile(path, null, null, Found.texts("a", "b"));
    return Found.in(DelimitedReader.open(file, pieceSize), 2);
  }

  @Test
  void aBadQuoteCostsOneRowWhereverThePiecesEnd() throws IOException {
    String text = "a,b\r\n1,\"x\r\ny\"\r\n2,\"open\r\n3,\"z\"\r\n\"4\"x,5\r\n6,\"never\r\n7,8";
    Files.writeString(path, text);
    List<Found> expected =
        List.of(
            row(2, "1", "x\r\ny"),
            unreadable(4, "a quote opens and never closes", "2,\"open"),
            row(5, "3", "z"),
            unreadable(
                6,
                "text follows a closing quote; a quote inside quotes is written twice",
                "\"4\"x,5"),
            unreadable(7, "a quote opens and never closes", "6,\"never"),
            row(8, "7", "8"));
    for (int size = 1; size <= text.length(); size++) {
      assertEquals(expected, read(size), "pieces of " + size);
    }
  }

  @Test
  void whatIsWrittenIsReadBack() throws IOException {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      String end = LINE_ENDS.get(seed % LINE_ENDS.size());
      StringBuilder text = new StringBuilder("b;a");
      List<Found> expected = new ArrayList<>();
      for (int i = 0; i < 20; i++) {
        String a = noise(random, 8);
        String b = noise(random, 8) + "x" + noise(random, 2);
        text.append(end);
        expected.add(row((int) text.toString().lines().count() + 1, a.isEmpty() ? null : a, b));
        text.append(written(b, random)).append(';').append(written(a, random));
      }
      Files.writeString(path, text + (random.nextBoolean() ? end : ""));
      assertEquals(expected, read(1 + random.nextInt(100)), "seed " + seed);
    }
  }

  @Test
  void anyTextGivesTheSameRowsInPiecesOfAnySize() throws IOException {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      String text = "a,b\n" + noise(random, 200);
      Files.writeString(path, text);
      List<Found> whole = read(1000);
      assertEquals(whole, read(1 + random.nextInt(40)), "seed " + seed);
      String kept = whole.stream().map(row -> row.cells().toString()).collect(Collectors.joining());
      assertEquals(accents(text), accents(kept), "nothing is lost, seed " + seed);
    }
  }

  private static long accents(String text) {
    return text.chars().filter(c -> c == 'é').count();
  }

  private static String noise(Random random, int longest) {
    return random
        .ints(random.nextInt(longest), 0, SYMBOLS.size())
        .mapToObj(SYMBOLS::get)
        .collect(Collectors.joining());
  }

  private static String written(String cell, Random random) {
    boolean plain = cell.matches("(?!\")[^;\r\n]*") && random.nextBoolean();
    return plain ? cell : '"' + cell.replace("\"", "\"\"") + '"';
  }
}
