package org.mapwright.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A project of any size that has no finding, and input for it. */
public final class LargeMap {
  /** One kind of field: how it is declared, mapped and filled. */
  private record Field(String type, String mapping, IntFunction<String> cell) {}

  private static final List<Field> FIELDS =
      List.of(
          new Field("text(20)", "upper(trim(%s))", row -> "name " + row),
          new Field("decimal(15, 2)", "round(%s * 1.19, 2)", row -> row + ".50"),
          new Field("date?", "%s otherwise #2000-01-01", row -> row % 2 == 0 ? "" : "2024-01-31"),
          new Field("integer", "%s + 1", Integer::toString),
          new Field("text(2)", "isoOf(%1$s) on notFound UNKNOWN(%1$s)", row -> "D"));

  private static final String SHARED =
      """
      target map Large {
        value set Countries (key legacy: text(2), iso: text(2)) { ("D", "DE") }
        lookup rule isoOf = Countries.iso

        event UNKNOWN(code: text) rejects root { en "No country {code}" }
      }

      job All {
        run Old
        input "in"
        output csv to "out"
      }
      """;

  private LargeMap() {}

  /**
   * The text of each file, by its name. Object {@code Thing7} is read from {@code old7.csv} and
   * delivered to {@code thing7}; it has a key {@code id} and this many more fields, at least five.
   */
  public static Map<String, String> files(int objects, int fields) {
    return Map.of(
        "shared.mw", SHARED,
        "target.mw", "target map Large {\n" + each(objects, n -> target(n, fields)) + "}\n",
        "source.mw",
            "source map Old for Large {\n" + each(objects, n -> source(n, fields)) + "}\n");
  }

  /** Writes the input files, with rows that are all delivered. The job reads the folder "in". */
  public static void writeInput(Path folder, int objects, int fields, int rows) throws IOException {
    String header = "ID" + each(fields, f -> ",F" + f) + "\n";
    String text =
        header
            + each(rows, row -> row + each(fields, f -> "," + field(f).cell().apply(row)) + "\n");
    Files.createDirectories(folder);
    for (int n = 0; n < objects; n++) {
      Files.writeString(folder.resolve("old" + n + ".csv"), text);
    }
  }

  private static String target(int n, int fields) {
    return """
      structure thing%1$s {
        key id: integer
    %2$s  }

      object Thing%1$s {
        key external id: integer
    %3$s    deliver thing%1$s {
          id = id
    %4$s    }
      }

    """
        .formatted(
            n,
            each(fields, f -> "    f" + f + ": " + field(f).type() + "\n"),
            each(fields, f -> "    external f" + f + ": " + field(f).type() + "\n"),
            each(
                fields, f -> "      f" + f + " = " + field(f).mapping().formatted("f" + f) + "\n"));
  }

  private static String source(int n, int fields) {
    return """
      table old%1$s from "old%1$s.csv" {
        ID: integer
    %2$s  }

      export Thing%1$s from old%1$s {
        id = ID
    %3$s  }

    """
        .formatted(
            n,
            each(fields, f -> "    F" + f + ": " + field(f).type() + "\n"),
            each(fields, f -> "    f" + f + " = F" + f + "\n"));
  }

  private static Field field(int index) {
    return FIELDS.get(index % FIELDS.size());
  }

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
  }
}
