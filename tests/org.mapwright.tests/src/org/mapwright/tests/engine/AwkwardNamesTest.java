package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Whatever a map calls things, and whatever its texts hold, the generated Java and SQL keep them.
 */
class AwkwardNamesTest {
  private static final String TEXT = "*/ \\u000a \\ \"q\" '); -- «x» {0} %s $1 😀";

  private static final List<String> NAMES =
      List.of(
          "class",
          "int",
          "new",
          "_",
          "this",
          "record",
          "select",
          "from",
          "order",
          "table",
          "rules",
          "flags",
          "flag",
          "type",
          "export",
          "String",
          "Item",
          "List",
          "Operators",
          "migration",
          "java",
          "org",
          "Events",
          "Ended",
          "Measure",
          "Long",
          "Object",
          "Objects",
          "SET",
          "toString",
          "getClass",
          "valueAt",
          "describe",
          "at",
          "values",
          "found",
          "given",
          "rows",
          "filler",
          "cells",
          "staged",
          "main",
          "it's",
          "two words",
          "a*b",
          "x'); --",
          "größe",
          "имя",
          "名前",
          "1st",
          "a.b",
          "a,b",
          "say \"hi\"",
          "*/",
          "\\u000a",
          "a\\");

  /** Each name is in turn that of everything in the map. */
  private static final String TARGET =
      """
      event E#(@: text) warning { en $BRACED }
      rule @(@: text): text raises @ {
        var kept = @
        if kept = $TEXT then raise @ with kept + "!"
        return kept
      }
      structure ~ { key @: text  kept#: text in ($TEXT, "other") }
      object @ {
        key external @: text
        let marked = @(@) on @ E#(marked#)
        let marked# = $TEXT
        deliver ~ { @ = marked  kept# = $TEXT }
      }
      """;

  private static final String SOURCE =
      """
      table @ from "in#.csv" { @: text }
      view view# = select @.@ from @ where @ = $TEXT group by @
      export @ from view# { @ = @ }
      """;

  private static String expand(String form, String name, int number) {
    String text = '"' + TEXT.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    return form.replace("#", String.valueOf(number))
        .replace("~", "out" + number)
        .replace("@", "`" + name + "`")
        .replace("$TEXT", text)
        .replace(
            "$BRACED",
            text.replace("{0}", "{{0}}{" + name.replace("\\", "\\\\").replace("\"", "\\\"") + "}"));
  }

  private static String quoted(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }

  @Test
  void anyNameAndAnyTextGoThroughBothEngines(@TempDir Path project) throws IOException {
    StringBuilder target = new StringBuilder();
    StringBuilder source = new StringBuilder();
    for (int i = 0; i < NAMES.size(); i++) {
      target.append(expand(TARGET, NAMES.get(i), i));
      source.append(expand(SOURCE, NAMES.get(i), i));
      Ran.write(
          project,
          Map.of("in/in" + i + ".csv", quoted(NAMES.get(i)) + "\n" + quoted(TEXT) + "\nother\n"));
    }
    Ran.write(
        project,
        Map.of(
            "it's a map.mw",
            "target map `java` {\n"
                + target
                + "}\nsource map `select '1'` for `java` {\n"
                + source
                + "}\njob `*/` { run `select '1'` }\n"));
    Ran ran = Ran.run(project);
    assertEquals(0, ran.status(), ran.printed());
    for (int i = 0; i < NAMES.size(); i++) {
      assertEquals(
          List.of(TEXT + "!," + TEXT), ran.columns("out" + i + ".csv", NAMES.get(i), "kept" + i));
    }
    assertEquals(
        Collections.nCopies(NAMES.size(), TEXT.replace("{0}", "{0}" + TEXT)),
        ran.columns("events.csv", "message"));
    Javac.assertCompiles(project);
  }

  @Test
  void anyNameServesInRulesValueSetsAndTotals(@TempDir Path project) throws IOException {
    // Tables cannot differ in their letter case alone, but objects can.
    List<String> names = Stream.concat(NAMES.stream(), Stream.of("TYPE", "Type", "Rules")).toList();
    String each =
        """
        constant @: text = $TEXT
        value set set# (key @: text, kept#: text) { ($TEXT, $TEXT) }
        lookup rule find# = set#.kept#
        object @ { key external id: text  child part# { external @: text } }
        rule takes#(@: @, all#: many part#): integer = count(all# where all#.@ = @.id)
        structure ~ { @: text }
        total @ = count(@) from ~ by @
        test "#" { expect find#(@) = first(set#.@) }
        """;
    Ran.write(
        project,
        Map.of(
            "map.mw",
            IntStream.range(0, names.size())
                .mapToObj(i -> expand(each, names.get(i), i))
                .collect(Collectors.joining("", "target map migration {\n", "}\n"))));
    Ran ran = Ran.command(project, List.of("test"), 1, project.resolve("out"));
    assertTrue(ran.printed().contains(names.size() + " passed, 0 failed"), ran.printed());
    Javac.assertCompiles(project);
  }
}
