package org.mapwright.tests.examples;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;

/** The example's rows against those that OHDSI has published for the same patients. */
class OmopTest {
  private static final Path SHARED =
      Path.of(System.getProperty("mapwright.shared", "absent"), "data/migration");
  private static final Path PUBLISHED = SHARED.resolve("synthea-to-omop-2025/expected");

  /** For each generated id, its table and the field that tells its row in the source. */
  private static final Map<String, List<String>> IDS =
      Map.of(
          "person_id", List.of("person", "person_source_value"),
          "location_id", List.of("location", "city"),
          "provider_id", List.of("provider", "provider_source_value"),
          "visit_occurrence_id", List.of("visit_occurrence", "visit_source_value"),
          "preceding_visit_occurrence_id", List.of("visit_occurrence", "visit_source_value"));

  /** Generated ids that lead to nothing in the source. */
  private static final Set<String> BARE =
      Set.of("observation_period_id", "condition_occurrence_id", "visit_detail_id");

  @BeforeEach
  void theFilesAreThere() {
    assumeTrue(Files.isDirectory(PUBLISHED), "OHDSI's files are not on this machine");
  }

  @Test
  void threeTablesAreAsPublishedAndTheOtherTwoAgreeAsTheReadmeSays(@TempDir Path folder)
      throws IOException {
    Path input = Files.createDirectory(folder.resolve("in"));
    for (String part : List.of("source", "lookup")) {
      for (Path file : DataFiles.files(PUBLISHED.resolveSibling(part))) {
        Files.copy(file, input.resolve(file.getFileName()));
      }
    }
    Path out = folder.resolve("out");
    Path project = CommandLine.copy("omop", folder);
    CommandLine.succeed("run", project, "--in", input, "--out", out);
    for (String table : List.of("person", "observation_period", "death")) {
      assertEquals(traced(PUBLISHED, table), traced(out, table), table);
    }
    String readme = Files.readString(project.resolve("README.md"));
    for (String table : List.of("visit_occurrence", "condition_occurrence")) {
      Multiset<Map<String, String>> theirs = traced(PUBLISHED, table);
      Multiset<Map<String, String>> ours = traced(out, table);
      String figures =
          String.format(
              Locale.ROOT,
              "| `%s` | %,d | %,d | %,d ",
              table,
              theirs.size(),
              ours.size(),
              Multisets.intersection(theirs, ours).size());
      assertTrue(readme.contains(figures), figures);
    }
  }

  @Test
  void theStructuresAreThoseThatImportPrints() throws IOException {
    List<Object> command = new ArrayList<>(List.of("import", "--name", "Omop"));
    Stream.of("ddl", "primary_keys", "constraints")
        .forEach(
            part ->
                command.add(
                    SHARED.resolve("omop-cdm-5.4/OMOPCDM_sql_server_5.4_" + part + ".sql")));
    Stream.of(
            "person",
            "observation_period",
            "visit_occurrence",
            "condition_occurrence",
            "death",
            "location",
            "provider")
        .forEach(table -> command.add("--table=" + table));
    String file = Files.readString(CommandLine.EXAMPLES.resolve("omop/omop.cdm.mw"));
    assertEquals(
        CommandLine.succeed(command.toArray()), file.substring(file.indexOf("target map")));
  }

  /** A table's rows, with source values in place of generated ids. */
  private static Multiset<Map<String, String>> traced(Path folder, String table) {
    List<Map<String, String>> rows = rows(folder, table);
    IDS.forEach(
        (id, home) -> {
          if (rows.get(0).containsKey(id)) {
            Map<String, String> values = new HashMap<>(Map.of("", ""));
            rows(folder, home.get(0))
                .forEach(row -> values.put(row.get(home.get(0) + "_id"), row.get(home.get(1))));
            rows.forEach(row -> row.put(id, requireNonNull(values.get(row.get(id)))));
          }
        });
    rows.forEach(row -> row.keySet().removeAll(BARE));
    return HashMultiset.create(rows);
  }

  private static List<Map<String, String>> rows(Path folder, String name) {
    FoundTable table = DataFiles.tables(folder.resolve(name + ".csv")).get(0);
    try (Stream<FoundRow> rows = table.rows()) {
      return rows.map(
              row -> {
                Map<String, String> cells = new HashMap<>();
                for (int i = 0; i < table.columns().size(); i++) {
                  cells.put(
                      table.columns().get(i).name(), Objects.toString(row.cells().get(i), ""));
                }
                return cells;
              })
          .toList();
    }
  }
}
