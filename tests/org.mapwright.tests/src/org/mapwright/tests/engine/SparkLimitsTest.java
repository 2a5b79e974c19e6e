package org.mapwright.tests.engine;

import java.util.ArrayList;
import org.junit.jupiter.params.provider.CsvSource;
import java.nio.file.Files;
import java.io.IOException;
import org.mapwright.model.LibraryFunction;
import org.mapwright.runtime.value.Kind;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.mapwright.language.analysis.StandardLibrary;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import org.mapwright.language.Workspace;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.mapwright.language.analysis.SqlDialect;

/** What can be said of the Spark engine with no Spark. */
class SparkLimitsTest {
  @ParameterizedTest
  @CsvSource({
    "generated-keys First --engine spark, the Spark engine cannot number the generated key",
    "relationships --engine spark, 'the Spark engine cannot map Employee, which is related to itself'",
    "identification --engine spark, shares rows with earlier objects or remembers their values",
"hierarchy --engine spark --rerun, the Spark engine cannot rerun",
    "hierarchy --engine spark --chain, the Spark engine cannot run a chain",
    "hierarchy --engine spark --in nowhere, the input folder is not there",
    "hierarchy --spark spark.master=local, go with --engine spark"
  })
  void whatItCannotDoIsRefusedBeforeAnythingIsFetched(String command, String message, @TempDir Path folder) throws IOException {
    List<String> words = new ArrayList<>(List.of(command.split(" ")));
    Ran.copy(Ran.CASES.resolve(words.set(0, "run")), folder.resolve("project"));
    Ran ran = Ran.command(folder.resolve("project"), words, 2, folder.resolve("out"));
    assertEquals(2, ran.status());
    assertTrue(ran.printed().contains(message), ran.printed());
    assertFalse(Files.exists(folder.resolve("out")));
  }

  @Test
  void itSpellsEveryFunctionThatAViewCanCall() {
    StandardLibrary library = new Workspace(Map.of()).analysis().library();
    assertEquals(List.of(), library.functions().values().stream()
        .filter(function -> function.getSql() != null)
        .map(LibraryFunction::getName)
        .filter(name -> SqlDialect.SPARK.spelling(name, Kind.TEXT, library) == null).toList());
  }
}
