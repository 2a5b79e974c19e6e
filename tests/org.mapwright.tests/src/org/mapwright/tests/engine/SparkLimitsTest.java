package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.SqlDialect;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.model.LibraryFunction;
import org.mapwright.runtime.value.Kind;

/** What can be said of the Spark engine with no Spark. */
class SparkLimitsTest {
  @ParameterizedTest
  @CsvSource({
    "generated-keys First --engine spark, the Spark engine cannot number the generated key",
    "relationships --engine spark, 'the Spark engine cannot map Employee, which is related to itself'",
    "hierarchy --engine spark --spark spark.master=nonsense, spark.master takes an address",
    "hierarchy --engine spark --rerun, the Spark engine cannot rerun",
    "hierarchy --engine spark --chain, the Spark engine cannot run a chain",
    "hierarchy --engine spark --in nowhere, the input folder is not there",
    "hierarchy --spark spark.master=local, go with --engine spark"
  })
  void whatItCannotDoIsRefusedBeforeAnythingIsFetched(
      String command, String message, @TempDir Path folder) throws IOException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    Ran.copy(Ran.CASES.resolve(words.set(0, "run")), folder.resolve("project"));
    Ran ran = Ran.command(folder.resolve("project"), words, 2, folder.resolve("out"));
    assertEquals(2, ran.status());
    assertTrue(ran.printed().contains(message), ran.printed());
    assertFalse(Files.exists(folder.resolve("out")));
  }

  @Test
  void objectsThatShareRowsAreRefused(@TempDir Path folder) throws IOException {
    Path project = Ran.CASES.resolve("../../../../examples/branches").normalize();
    Ran ran = Ran.command(project, List.of("run", "Independent", "--engine", "spark"), 2, folder);
    assertEquals(2, ran.status());
    assertTrue(ran.printed().contains("shares rows with earlier objects"), ran.printed());
  }

  @Test
  void itSpellsEveryFunctionThatAViewCanCall() {
    StandardLibrary library = new Workspace(Map.of()).analysis().library();
    assertEquals(
        List.of(),
        library.functions().values().stream()
            .filter(function -> function.getSql() != null)
            .map(LibraryFunction::getName)
            .filter(name -> SqlDialect.SPARK.spelling(name, Kind.TEXT, library) == null)
            .toList());
  }
}
