package org.mapwright.tests.discovery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.profile.ColumnProfile;
import org.mapwright.discovery.profile.Share;

class ProfileTest extends Imported {
  private static JsonObject profile(Object... arguments) {
    return JsonParser.parseString(
            command(
                    "profile",
                    Stream.concat(Stream.of(arguments), Stream.of("--format=json")).toArray())
                .out())
        .getAsJsonObject();
  }

  private static String figures(JsonObject holder, String... names) {
    return Stream.of(names)
        .map(name -> holder.get(name).toString())
        .collect(Collectors.joining(" "));
  }

  private Path shop() {
    StringBuilder customers = new StringBuilder("no;city;born\n");
    StringBuilder lines = new StringBuilder("customer_no;seq;amount\n");
    for (int i = 1; i <= 30; i++) {
      customers.append(
          i
              + ";"
              + (i == 7 ? "<b>Rare" : i % 3 == 0 ? "" : "Leeds")
              + ";"
              + (i == 9 ? "1971-02-30" : "1980-01-0" + (1 + i % 2))
              + "\n");
      lines.append(
          (i + 1) + ";1;0,10\n" + (i + 1) + ";2;" + (i == 7 ? "98765,43-" : "0,20") + "\n");
    }
    write("in/customers.csv", customers.toString());
    write("in/lines.csv", lines.toString());
    return folder.resolve("in");
  }

  @Test
  void aProfileCountsExactlyAndFindsKeysAndReferences() {
    JsonObject profile = profile(shop());
    List<JsonObject> tables = objects(profile, "tables");
    List<JsonObject> customers = objects(tables.get(0), "columns");
    assertEquals("30 [[\"no\"]]", figures(tables.get(0), "rows", "candidateKeys"));
    assertEquals("60 [[\"customer_no\",\"seq\"]]", figures(tables.get(1), "rows", "candidateKeys"));
    assertEquals("1 30 465 15.50", figures(customers.get(0), "min", "max", "sum", "mean"));
    assertEquals(
        "10 2 [{\"value\":\"Leeds\",\"count\":19},{\"value\":\"<b>Rare\",\"count\":1}] [{\"pattern\":\"Aa\",\"count\":19},{\"pattern\":\"<a>Aa\",\"count\":1}]",
        figures(customers.get(1), "nulls", "distinct", "frequent", "patterns"));
    assertEquals(
        "\"all values but 1 are dates\" [\"1971-02-30\"]",
        figures(customers.get(2), "remark", "misfits"));
    assertEquals(
        "-98765.43 0.20 -98756.63",
        figures(objects(tables.get(1), "columns").get(2), "min", "max", "sum"));
    assertEquals(
        List.of("\"customer_no\" \"customers\" 1"),
        objects(profile, "references").stream()
            .map(link -> figures(link, "column", "referencedTable", "valuesNotFound"))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "html"})
  void aHiddenValueIsNowhereInAnyFormat(String format) {
    Path shop = shop();
    command("profile", shop, "--format", format).exits(0).prints("Rare", "98765", "1971");
    String shared =
        command("profile", shop, "--format", format, "--hide-rare", 5)
            .exits(0)
            .prints("Leeds")
            .out();
    assertEquals(
        List.of(), Stream.of("Rare", "9876", "9875", "1971").filter(shared::contains).toList());
  }

  @Test
  void thePageKeepsCellsAsTextAndReplacesOnlyAPage() throws IOException {
    Path shop = shop();
    Path page = folder.resolve("profile.html");
    command("profile", shop, "--out", page).exits(0);
    command("profile", shop, "--out", page).exits(0);
    assertHas(Files.readString(page), "&lt;b&gt;Rare", "<svg");
    command("profile", shop, "--out", write("mine.html", "mine"))
        .exits(2)
        .complains("mine.html exists");
    assertEquals("mine", Files.readString(folder.resolve("mine.html")));
  }

  @Test
  void columnsWithMoreValuesThanFitInMemoryAreEstimatedAndSaySo() {
    // So many columns leave each little memory.
    int width = 4096;
    int rows = 12_000;
    StringBuilder text =
        new StringBuilder(
                IntStream.range(0, width).mapToObj(i -> "c" + i).collect(Collectors.joining(",")))
            .append('\n');
    for (int row = 0; row < rows; row++) {
      text.append(row)
          .append(',')
          .append(row % 3 == 0 ? "often" : "v" + row / 3)
          .append(",".repeat(width - 2))
          .append('\n');
    }
    List<ColumnProfile> columns =
        new Discovery(List.of(write("wide.csv", text.toString()).toString()), null, List.of())
            .profile()
            .tables()
            .get(0)
            .columns();
    ColumnProfile.Counts ids = columns.get(0).counts();
    assertTrue(ids.isUnique() && !ids.isExact());
    assertEquals(rows, ids.distinct(), rows * 0.05);
    assertEquals(rows, columns.get(0).bars().stream().mapToLong(bar -> bar.count()).sum());
    assertEquals(
        new ColumnProfile.Counts(rows, 0, 0, rows / 3 + 1, true, false), columns.get(1).counts());
    assertEquals(new Share("often", rows / 3), columns.get(1).frequent().get(0));
  }

  @Test
  void unreadableRowsAndFilesAreNamedAndTheRestIsRead() {
    write("in/a.csv", "x,y\n1,2\n3\n4,5\n");
    write("in/b.xlsx", "no workbook");
    command("profile", folder.resolve("in"))
        .exits(1)
        .prints("2 rows, 2 columns, 1 unreadable row")
        .complains("a.csv:3", "b.xlsx");
    command("preview", folder.resolve("in/a.csv"))
        .exits(1)
        .prints("{\"x\":1,\"y\":2}\n{\"x\":4,\"y\":5}\n")
        .complains("a.csv:3");
    command("profile", folder.resolve("in"), "--table", "c")
        .refuses("there is no table c; there are a");
  }

  @Test
  void aPreviewGivesTypedCellsOrTheirText() {
    Path file =
        write(
            "a.csv",
            "no;amount;day;note\n007;1.234,50-;31.01.2024;\"6\"\" pipe\"\n008;0,0000001;00000000;\n");
    assertEquals(
        """
        {"no":"007","amount":-1234.50,"day":"2024-01-31","note":"6\\" pipe"}
        {"no":"008","amount":0.0000001,"day":null,"note":null}
        """,
        command("preview", file).exits(0).out());
    assertEquals(
        "{\"no\":\"007\",\"amount\":\"1.234,50-\",\"day\":\"31.01.2024\",\"note\":\"6\\\" pipe\"}\n",
        command("preview", file, "--text", "--limit", 1).exits(0).out());
  }

  @Test
  void aFileWithOnlyAHeaderHasAnEmptyProfile() {
    Path file = write("a.csv", "x,y\n");
    command("profile", file, "--out", folder.resolve("a.html"))
        .exits(0)
        .prints("a: 0 rows, 2 columns");
    assertEquals(List.of("a: x text?; y text?"), tables(file));
  }
}
