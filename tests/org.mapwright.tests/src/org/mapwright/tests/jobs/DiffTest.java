package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.mapwright.tests.commands.Invocation.mapwright;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.project.diff.Comparison;
import org.mapwright.project.diff.Rows;
import org.mapwright.project.diff.TableDifference;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.tests.commands.OnStarter;

class DiffTest extends OnStarter {
  private Path table(String side, String text) throws IOException {
    Files.writeString(Files.createDirectories(folder.resolve(side)).resolve("t.csv"), text);
    return folder.resolve(side);
  }

  @Test
  void rowsEventsAndTotalsAreComparedByKey() throws IOException {
    mapwright("run", project).exits(0);
    edit("in/customers.csv", "Anna Berg,D", "<b>Anna</b>,D");
    edit("in/customers.csv", "GB,A", "XX,A");
    write("in/orders.csv", read("in/orders.csv") + "4,00417,01.01.2026,5.00\n");
    mapwright("run", project).exits(1);

    mapwright("diff", project)
        .exits(1)
        .prints(
            "~ C00417: name \"Anna Berg\" -> \"<b>Anna</b>\", turnover \"99.95\" -> \"104.95\"",
            "- C00418",
            "+ 4\n",
            "- 3\n",
            "+ UNKNOWN_COUNTRY Customer 00418",
            "total turnover, target",
            "1 added, 2 removed, 1 changed. Events: 1 new, 0 gone.");
    List<ArchivedRun> runs = new RunArchive(project).runs();
    JsonObject json =
        JsonParser.parseString(
                mapwright(
                        "diff",
                        runs.get(0).id(),
                        runs.get(1).id(),
                        "--project",
                        project,
                        "--format",
                        "json")
                    .exits(1)
                    .out())
            .getAsJsonObject();
    assertEquals(1, json.getAsJsonObject("events").getAsJsonObject("gone").get("count").getAsInt());
    String page =
        mapwright("diff", runs.get(1).folder(), out, "--format", "html")
            .exits(1)
            .prints("&lt;b&gt;Anna")
            .out();
    assertFalse(page.contains("<b>Anna"));
    mapwright("diff", runs.get(0).folder(), out).exits(0).prints("No differences in 4 rows.");
  }

  @Test
  void anEventThatOnlyMovedIsTheSameEvent() throws IOException {
    edit("in/customers.csv", "GB,A", "XX,A");
    mapwright("run", project).exits(1);
    write("target.mw", "\n\n" + read("target.mw"));
    edit("in/customers.csv", "STATUS\n", "STATUS\n\n");
    mapwright("run", project).exits(1);
    mapwright("diff", project).exits(0);
  }

  @Test
  void aFolderThatDeclaresNoKeysOpensAndOneOfANewerFormatDoesNot() throws IOException {
    Path old = folder.resolve("old");
    mapwright("run", project, "--out", old).exits(0);
    String manifest = Files.readString(old.resolve("run.json"));
    Files.writeString(old.resolve("run.json"), manifest.replace("\"keys\"", "\"unknown\""));
    edit("in/orders.csv", "80.00", "81.00");
    mapwright("run", project).exits(0);
    mapwright("diff", old, out)
        .exits(1)
        .prints("sales_order: by order_id; amount changed in 1 row");
    Files.writeString(old.resolve("run.json"), manifest.replace("\"format\": 1", "\"format\": 2"));
    mapwright("diff", old, out).refuses("newer Mapwright");
  }

  @Test
  void theSpellingOfAFileMakesNoDifferenceButNullAndEmptyDo() throws IOException {
    Path plain = table("a", "id,name\n1,\"x\ny\"\n2,b\n3,\n");
    mapwright("diff", plain, table("b", "\uFEFFname,id\r\n\"b\",\"2\"\r\n\r\n,3\r\n\"x\ny\",1"))
        .exits(0);
    Path capitals = table("c", "id;name\n1;\"x\ny\"\n2;b\n3;\n");
    Files.move(capitals.resolve("t.csv"), capitals.resolve("T.CSV"));
    mapwright("diff", plain, capitals).exits(0);
    mapwright("diff", plain, table("d", "id,name\n1,\"x\ny\"\n2,b\n3,\"\"\n"))
        .exits(1)
        .prints("by id (guessed)", "~ 3: name null -> \"\"");
    mapwright("diff", plain, table("e", "id,age\n1,5\n2,6\n3,7\n"))
        .exits(1)
        .prints("the field age is new", "the field name is gone");
  }

  @Test
  void whatCannotBeComparedIsRefusedWithItsPlace() throws IOException {
    Path plain = table("a", "id,name\n1,a\n");
    mapwright("diff", plain, table("b", "id,name\n1,a,b\n")).refuses("t.csv: row 2 has 3 cells");
    mapwright("diff", plain, table("c", "id,name\n1,\"a\n"))
        .refuses("row 2 has a quote that is not closed");
    mapwright("diff", plain, plain, "--key", "t=idd").refuses("does not have a field idd");
    mapwright("diff", plain, project).refuses("no run.json and no CSV files");
    mapwright("diff", project).refuses("no two results");
  }

  /** The files are larger than the window within which rows wait for their partners. */
  @ParameterizedTest
  @CsvSource({"false, true", "true, true", "true, false", "false, false"})
  void randomEditsAreFoundExactlyInAnyOrder(boolean shuffled, boolean declared) throws IOException {
    Random random = new Random(7);
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    long[] expected = new long[3];
    for (int id = 0; id < 60_000; id++) {
      String row = id / 3 + "," + id % 3 + ",\"" + "x,\"\"".repeat(random.nextInt(40)) + "\"";
      int edit = id > 5_000 && id < 25_000 && !shuffled ? 0 : random.nextInt(50);
      before.add(edit == 0 ? "" : row + ",1");
      after.add(edit == 1 ? "" : row + (edit == 2 ? ",2" : ",1"));
      expected[Math.min(edit, 2)] += edit < 3 ? 1 : 0;
    }
    if (shuffled) {
      Collections.shuffle(after, random);
    }
    List<Path> sides =
        List.of(
            table("a", "a,b,c,d\n" + String.join("\n", before)),
            table("b", "a,b,c,d\n" + String.join("\n", after)));
    for (Path side : declared ? sides : List.<Path>of()) {
      Files.writeString(
          side.resolve("run.json"),
          "{format: 1, job: J, parameters: {}, objects: {}, rows: {'t.csv': 0}, events: [], keys: {'t.csv': [a, b]}}");
    }
    TableDifference found =
        Comparison.of(sides.get(0), sides.get(1), new Comparison.Options(3, Map.of()))
            .tables()
            .get(0);
    assertEquals(List.of("a", "b"), found.key());
    assertArrayEquals(
        expected,
        Stream.of(found.added(), found.removed(), found.changed())
            .mapToLong(Rows::count)
            .toArray());
    assertEquals(Map.of("d", expected[2]), found.changedFields());
    assertEquals(
        after.stream()
            .filter(row -> row.endsWith(",2"))
            .limit(3)
            .map(row -> List.of(row.split(",", -1)).subList(0, 2))
            .toList(),
        found.changed().first().stream().map(Rows.Row::key).toList());
  }

  @Test
  void rowsWithoutAUniqueKeyAreCountedAsOftenAsTheyStand() throws IOException {
    Path before = table("a", "k,v\n1,a\n1,b\n1,b\n");
    mapwright("diff", before, table("b", "k,v\n1,b\n1,a\n1,b\n"), "--key", "t=k").exits(0);
    mapwright("diff", before, table("c", "k,v\n1,b\n1,a\n"))
        .exits(1)
        .prints("compared as whole rows", "- 1 | b", "0 added, 1 removed");
  }
}
