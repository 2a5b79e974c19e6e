package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.project.Project;
import org.mapwright.runtime.engine.Source;

/** The views that need no database give what their SQL gives. */
class PlainJoinTest {
  private static final List<String> JOINS =
      List.of(
          "b.K = a.K",
          "a.T = b.T",
          "a.K = b.K and b.T = a.T",
          "b.D = a.D",
          "a.N = b.N",
          "a.S = b.S",
          "a.F = b.F and a.N = b.N",
          "a.T = b.U and a.U = b.T",
          "b.K = a.K and b.N > 1",
          "a.T is not null and b.K = a.K and (b.T = b.U or b.F)",
          "a.T = b.T and not (a.D < #2024-01-02)");
  private static final List<String> TESTS =
      List.of(
          "$K > 1",
          "$K <> 2",
          "2 <= $K",
          "$N <= 1",
          "$N = 1.5",
          "$N >= -0.50",
          "$N between 0 and 1.5",
          "$K not between 2 and least",
          "$T = \"ä\"",
          "$T in (\"a\", \"A\")",
          "$T not in (\"a\", \"\")",
          "$T not in (\"a\", unset)",
          "$T is null",
          "$T > \"a\"",
          "$T <= \"\uFFFD\"",
          "$T like \"_\"",
          "$T not like \"%a%\"",
          "$T like unset",
          "$D is not null",
          "$D < #2024-01-02",
          "$D >= cutover",
          "$K not in (1, 3)",
          "$S is null",
          "$S > #2024-03-31T02:30:00",
          "$T <> \"\"",
          "$N in (1, 1.500)",
          "$F = true",
          "$F",
          "$N < $N",
          "$T >= $U",
          "$D <> $D",
          "$S = $S");
  private static final Pattern COLUMN = Pattern.compile("\\$");
  private static final String FAULTS =
      """
      15;1;12x;a;;;;
      16;x;1;a;;X;;a
      17;2;1;A;never;;noon;
      18;1;1;a;;;;a;one too many
      19;3;1
      """;
  private static final int VIEWS = Integer.getInteger("mapwright.views", 30);

  private final Random random = new Random(Long.getLong("mapwright.seed", 11));

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private String test(int depth) {
    return switch (random.nextInt(depth > 0 ? 6 : 1)) {
      case 1 -> "not (" + test(depth - 1) + ")";
      case 2, 3 ->
          "(" + test(depth - 1) + any(List.of(" or ", " or ", " and ")) + test(depth - 1) + ")";
      default -> COLUMN.matcher(any(TESTS)).replaceAll(mark -> any(List.of("a.", "b.", "c.")));
    };
  }

  private String view() {
    String tests =
        Stream.generate(() -> test(2))
            .limit(random.nextInt(3))
            .collect(Collectors.joining(" and "));
    return "select a.ID, b.ID as B, c.ID as C, b.N, c.D, a.T, b.F, b.S, c.K from one a "
        + any(List.of("", "left "))
        + "join two b on "
        + any(JOINS)
        + any(List.of(" ", " left "))
        + "join one c on "
        + any(JOINS).replace("a.", "c.")
        + (tests.isEmpty() ? "" : " where " + tests);
  }

  private String map() {
    StringBuilder map =
        new StringBuilder(
            """
            target map New {
              structure r { v: integer  row: text }
              object R { key external v: integer  key external id: text  external row: text  deliver r { v = v  row = id + row } }
            }
            job J { run Old  tolerate 100% rejected }
            source map Old for New {
              parameter cutover: date = #2024-01-02
              parameter least: integer = 2
              parameter unset: text?
              table one from "one.csv" { ID: integer  K: integer?  N: decimal(5, 2)?  T: text?  D: date? format "dd.MM.yyyy"  F: boolean format "X/"  S: timestamp?  U: text? }
              table two from "two.csv" { ID: integer  K: integer?  N: decimal(7, 3)? format "0,00"  T: text?  D: date?  F: boolean format "X/"  S: timestamp?  U: text? }
              rule t(n: decimal?, d: date?, f: boolean?, s: timestamp?, k: integer?): text =
                (toText(s) otherwise "-") + (toText(k) otherwise "-") + (toText(n) otherwise "-") + (toText(d) otherwise "-") + (toText(f) otherwise "-")
            """);
    for (int i = 0; i < VIEWS; i++) {
      map.append("view v%1$d = %2$s%n".formatted(i, view()));
      map.append(
          "export R from v%1$d { v = %1$d  id = toText(ID) + \" \" + toText(B otherwise 0) + \" \" + toText(C otherwise 0)  row = t(N, D, F, S, K) + (T otherwise \"null\") }%n"
              .formatted(i));
    }
    return map + "}\n";
  }

  private String table(List<String> amounts, List<String> dates) {
    return IntStream.rangeClosed(1, 14)
        .mapToObj(
            id ->
                String.join(
                    ";",
                    "" + id,
                    any(List.of("", "1", "01", "2", "3")),
                    any(amounts),
                    any(List.of("", "a", "A", "a ", "ä", "𝄞", "\"\"")),
                    any(dates),
                    any(List.of("X", "")),
                    any(
                        List.of(
                            "",
                            "2024-03-31 02:30:00",
                            "2024-03-31T02:30:00.000",
                            "2024-03-31 02:30:00.000001")),
                    any(List.of("", "a", "A", "\"\""))))
        .collect(Collectors.joining("\n", "ID;K;N;T;D;F;S;U\n", "\n"));
  }

  @Test
  void randomJoinsGiveTheBytesOfTheDatabaseAlsoWithFaultsInTheData(@TempDir Path folder)
      throws IOException {
    String map = map();
    String one =
        table(List.of("", "1.5", "1.50", "0.5-", "1"), List.of("", "01.01.2024", "02.01.2024"));
    String two = table(List.of("", "1,500", "-0,5", "7"), List.of("", "2024-01-01", "2024-01-03"));
    // One view that needs the database takes all others of its map there.
    String sorted = "source map Old for New { view sorted = select ID from one order by ID }";
    for (String faults : List.of("", FAULTS)) {
      Map<String, String> input = Map.of("in/one.csv", one + faults, "in/two.csv", two + faults);
      for (String project : List.of("direct", "sql")) {
        Ran.write(folder.resolve(project), input);
        Ran.write(folder.resolve(project), Map.of("map.mw", map));
      }
      Ran.write(folder.resolve("sql"), Map.of("sorted.mw", sorted));
      Ran direct = Ran.run(folder.resolve("direct"));
      assertTrue(direct.file("r.csv").lines().count() > 300, direct.printed());
      assertEquals(!faults.isEmpty(), direct.file("events.csv").contains("INVALID_VALUE"));
      assertEquals(Ran.run(folder.resolve("sql")).files(), direct.files());
    }
    assertEquals(Map.of(true, (long) VIEWS), viewsByPlainness(folder.resolve("direct")));
    assertEquals(Map.of(true, (long) VIEWS, false, 1L), viewsByPlainness(folder.resolve("sql")));
  }

  private static Map<Boolean, Long> viewsByPlainness(Path project) {
    return Project.open(project).job(null).sources().get(0).sources().stream()
        .filter(Source.View.class::isInstance)
        .collect(
            Collectors.groupingBy(
                view -> ((Source.View) view).plain() != null, Collectors.counting()));
  }
}
