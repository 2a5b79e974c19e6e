package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.runtime.value.Values;
import org.w3c.dom.Document;

class SpecTest extends OnStarter {
  private static final String HOSTILE = "=1+<script>&\"x\"";

  /** The text of a file, which must be well-formed and without a script. */
  private static String textOf(Path file) throws Exception {
    Document document =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    assertEquals(0, document.getElementsByTagName("script").getLength());
    return document.getDocumentElement().getTextContent();
  }

  private static List<String> sheet(Path file, String name) {
    FoundTable sheet =
        DataFiles.tables(file).stream()
            .filter(it -> name.equals(it.sheet()))
            .findFirst()
            .orElseThrow();
    try (Stream<FoundRow> rows = sheet.rows()) {
      return rows.map(
              row -> row.cells().stream().map(Values::text).collect(Collectors.joining("|")))
          .toList();
    }
  }

  private static void assertHas(Object whole, String... parts) {
    Stream.of(parts)
        .forEach(
            part ->
                assertTrue(whole.toString().contains(part), () -> part + " is not in " + whole));
  }

  @Test
  void aDiagramShowsTheCountsOfARun() throws Exception {
    Path file = folder.resolve("d.svg");
    mapwright("diagram", project, "--out", file, "--run", "latest").refuses("no run");
    mapwright("run", project);
    mapwright("diagram", project, "--out", file, "--run", out, "--root", "Customer").exits(0);
    assertHas(textOf(file), "Customer", "3 delivered", "0 rejected");
    mapwright("diagram", Invocation.ROOT.resolve("examples/berka"), "--out", file, "--run", out)
        .refuses("no object of this diagram");
  }

  @Test
  void aMapWithErrorsIsDrawnAndSpecifiedWithAWarning() throws Exception {
    edit("target.mw", "trim(name)", "trim(name");
    mapwright("diagram", project, "--out", folder.resolve("d.svg"), "--kind", "mapping")
        .exits(1)
        .complains("an error");
    assertHas(textOf(folder.resolve("d.svg")), "Customer", "parts may be missing");
    mapwright("spec", project, "--out", folder.resolve("s.html")).exits(1);
    assertHas(textOf(folder.resolve("s.html")), "Do not sign it yet", "target.mw:");
  }

  @Test
  void anOpenParenthesisCostsItsLineAndNotItsObject() throws Exception {
    write(
        "more.mw",
        """
        target map Other {
          object Survivor {
            key external number: integer
            deliver row {
              a = (number +
              b = number
            }
          }
          structure row { a: integer  b: integer }
        }
        """);

    mapwright("diagram", project, "--out", folder.resolve("d.svg")).exits(1);

    assertHas(textOf(folder.resolve("d.svg")), "Survivor");
  }

  @Test
  void howElementsAreFoundAndTheJavaArePartOfWhatIsSigned() throws Exception {
    write(
        "more.mw",
        """
        target map Other {
          structure branch { key id: integer numbered  ref: text }
          object Batch {
            key external ref: text
            merge branch { ref* = ref }
          }
        }
        """);
    write("java/Rates.java", "class Rates {}");
    Path signed = folder.resolve("s.xlsx");
    Path picture = folder.resolve("d.svg");
    mapwright("spec", project, "--out", signed).exits(0);
    mapwright("diagram", project, "--out", picture, "--object", "Batch").exits(0);
    assertHas(
        sheet(signed, "Conditions and checks"), "Batch|branch|updated or created, found by||ref");
    assertHas(sheet(signed, "Target fields"), "|1, 2, 3 in each run|||automatic");
    assertFalse(textOf(picture).contains("unmapped"));

    edit("more.mw", "merge branch { ref*", "deliver branch { ref");
    write("java/Rates.java", "class Rates { int more; }");

    mapwright("spec", project, "--out", folder.resolve("s.html"), "--since", signed).prints(": 2");
  }

  @Test
  void namesAndCommentsStayText() throws Exception {
    write(
        "more.mw",
        "target map Other {\n/** %1$s */\nobject `%1$s` { key external `%1$s`: text }\n}"
            .formatted(HOSTILE));
    for (String name : List.of("d.svg", "s.html")) {
      mapwright(name.endsWith("svg") ? "diagram" : "spec", project, "--out", folder.resolve(name))
          .prints("Wrote");
      assertHas(textOf(folder.resolve(name)), HOSTILE);
    }
    mapwright("spec", project, "--out", folder.resolve("s.xlsx")).prints("Wrote");
    assertHas(
        sheet(folder.resolve("s.xlsx"), "Business objects"),
        "Other|%1$s||%1$s|%1$s".formatted(HOSTILE));
  }

  @Test
  void aTargetFieldIsTracedToItsSourceColumns() throws IOException {
    edit("target.mw", "name = trim(name)", "/** Agreed */ @approved name = trim(name)");
    Path file = folder.resolve("s.xlsx");
    mapwright("spec", project, "--out", file).exits(0);
    assertHas(
        sheet(file, "Target fields"),
        "|trim(name)|Customer.name = NAME|customers.NAME|approved|Agreed");
    assertHas(sheet(file, "Values"), "Countries|old = D|new = DE");
    assertHas(sheet(file, "Events"), "UNKNOWN_COUNTRY|rejects root");
  }

  @Test
  void whatAJobFillsIsSpecifiedUnderThatJob() {
    Path file = folder.resolve("s.xlsx");
    mapwright("spec", Invocation.ROOT.resolve("examples/conversion"), "--out", file).exits(0);
    assertHas(
        sheet(file, "Target fields"),
        "|Job Accounts|account|holder|text(40)|required(name)||Core: holders.name|approved|");
  }

  @ParameterizedTest
  @ValueSource(strings = {"earlier", "earlier.html", "earlier.xlsx"})
  void changesAreMarkedAlsoOnTheFieldsThatTheyReach(String name) throws Exception {
    Path earlier = folder.resolve(name);
    (name.contains(".") ? mapwright("spec", project, "--out", earlier) : mapwright("init", earlier))
        .exits(0);
    Path file = folder.resolve("now.xlsx");
    mapwright("spec", project, "--out", file, "--since", earlier).exits(0).prints(": 0");
    edit("source.mw", "name = NAME", "name = upper(NAME)");
    mapwright("spec", project, "--out", file, "--since", earlier).exits(0).prints(": 2");
    assertHas(sheet(file, "Target fields"), "changed|Lineage: Customer.name = NAME");
  }

  @Test
  void aPublishedVersionIsComparedOnlyInWhatItHas() throws Exception {
    mapwright("publish", project).exits(0);
    Path published = list(project.resolve("published")).get(0);
    Path file = folder.resolve("s.html");
    mapwright("spec", project, "--out", file, "--since", published).prints(": 0");
    edit("target.mw", "external name:", "external fullName:");
    mapwright("spec", project, "--out", file, "--since", published).prints(": 2");
    assertHas(
        textOf(file),
        "addedExternal fieldsCustomer › fullName",
        "removedExternal fieldsCustomer › name");
  }

  @Test
  void whatCannotBeDoneIsRefusedAndNoFileIsLost() throws IOException {
    Path mine = Files.writeString(folder.resolve("mine.html"), "mine");
    mapwright("spec", project, "--out", mine).refuses("exists");
    assertEquals("mine", Files.readString(mine));
    mapwright("spec", project, "--out", folder.resolve("s.pdf")).refuses("must end in");
    mapwright("spec", project, "--out", folder.resolve("s.html"), "--since", mine)
        .refuses("cannot compare");
    mapwright("diagram", project, "--out", folder.resolve("d.svg"), "--object", "Custmer")
        .refuses("no object Custmer", "Customer");
  }
}
