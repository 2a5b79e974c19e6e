package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.tests.LargeMap;

/** Maps and data that are large in one direction. */
class SizeTest {
  @ParameterizedTest
  @CsvSource({"300, 33", "1, 1000"})
  void aLargeMapCompilesAndRuns(int objects, int fields, @TempDir Path project) throws IOException {
    Ran.write(project, LargeMap.files(objects, fields));
    LargeMap.writeInput(project.resolve("in"), objects, fields, 2);
    Ran ran = Ran.run(project);
    assertEquals(0, ran.status(), ran.printed());
    int last = fields / 5 * 5 - 5;
    assertEquals(
        List.of("NAME 0,0.60,2000-01-01,1,DE", "NAME 1,1.79,2024-01-31,2,DE"),
        ran.columns(
            "thing" + (objects - 1) + ".csv",
            IntStream.range(last, last + 5).mapToObj(i -> "f" + i).toArray(String[]::new)));
  }

  @Test
  void aWideValueSetAndALongChainOfLookupsCompile(@TempDir Path project) throws IOException {
    String columns =
        IntStream.range(0, 90).mapToObj(i -> ", c" + i + ": integer").collect(Collectors.joining());
    String rows =
        IntStream.range(0, 200)
            .mapToObj(row -> "(" + row + ", 7".repeat(90) + ")\n")
            .collect(Collectors.joining());
    Ran.write(
        project,
        Map.of(
            "map.mw",
            "target map Wide { value set Rates (key id: integer"
                + columns
                + ") {\n"
                + rows
                + "} lookup rule rate = Rates.c89  rule chain(): integer = 0"
                + " + (rate(1) on notFound rejects root)".repeat(60)
                + " test \"sums\" { expect sum(Rates.c89) = 1400  expect chain() = 420 } }"));
    Ran ran = Ran.command(project, List.of("test"), 1, project.resolve("out"));
    assertTrue(ran.printed().contains("1 passed, 0 failed"), ran.printed());
  }

  @Test
  void aTestMayGiveHundredsOfFieldsAndRows(@TempDir Path project) throws IOException {
    Function<String, String> each =
        line -> IntStream.range(0, 600).mapToObj(line::formatted).collect(Collectors.joining("\n"));
    String map =
        """
        target map Wide {
          value set Codes (key id: integer) { (0) }
          structure wide { last: integer  codes: integer }
          object Wide { key %s  deliver wide { last = f599  codes = count(Codes) } }
          test "all arrive" {
            given Codes (id) { %s }
            given Wide { %s }
            delivers wide (last, codes) { (599, 600) }
          }
        }
        """
            .formatted(
                each.apply("external f%s: integer"),
                each.apply("(%s)"),
                each.apply("f%1$s = %1$s"));
    Ran.write(project, Map.of("map.mw", map));
    Ran ran = Ran.command(project, List.of("test"), 1, project.resolve("out"));
    assertTrue(ran.printed().contains("1 passed, 0 failed"), ran.printed());
  }

  @Test
  void aChainOfRelationshipsAndARunOfSiblingsMayBeLongerThanAnyStack(@TempDir Path project)
      throws IOException {
    int length = 20_000;
    String rows =
        IntStream.rangeClosed(1, length)
            .mapToObj(i -> i + "," + (i == length ? "" : i + 1) + ",1\n")
            .collect(Collectors.joining());
    Ran.write(
        project,
        Map.of(
            "in/links.csv",
            "ID,NEXT,HEAD\n" + rows,
            "map.mw",
            """
        target map Chain {
          structure link { key id: integer  rest: integer  reach: integer? }
          object Link {
            key external id: integer
            external nextId: integer?
            relationship next -> Link(nextId) on missing rejects root
            let rest: integer = (next.rest otherwise 0) + 1
            deliver link { id = id  rest = rest  reach = max(Member.reach where Member.isLast) }
            child Member {
              let isLast = position = count(parent.Member)
              let reach = running count(* where not isLast) + 1
            }
          }
        }
        source map Old for Chain {
          table links from "links.csv" { ID: integer  NEXT: integer?  HEAD: integer }
          export Link from links { id = ID  nextId = NEXT  export Member from links on HEAD = parent.ID {} }
        }
        job Trial { run Old }
        """));
    Ran ran = Ran.run(project);
    assertEquals(0, ran.status(), ran.printed());
    List<String> links = ran.columns("link.csv", "id", "rest", "reach");
    assertEquals(
        List.of("1,20000,20000", "2,19999,", "20000,1,"),
        List.of(links.get(0), links.get(1), links.get(length - 1)));
  }
}
