package org.mapwright.tests.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.jobs.JobClause;
import org.mapwright.language.ide.jobs.JobForm;
import org.mapwright.language.ide.jobs.JobForms;
import org.mapwright.language.ide.text.Change;
import org.mapwright.project.EditedJava;
import org.mapwright.runtime.value.Refusal;

class JobFormsTest {
  private static final String MAPS =
      """
      target map New { parameter day: date  parameter mark: text  structure t { key id: text  n: integer } }
      source map A for New { table one from "1.csv" { ID: text  LIMIT: integer } }
      source map B for New { table two from "2.csv" { ID: text } }
      """;

  private final EditorServices services =
      new EditorServices(
          new EditedJava(Path.of("nowhere")),
          defect -> {
            throw new AssertionError(defect);
          });
  private final JobForms forms = new JobForms(services);

  private String text() {
    return services.texts().getOrDefault("jobs.mw", "");
  }

  private void make(Change change) {
    services.setText("jobs.mw", change.applyTo("jobs.mw", text()));
  }

  private List<String> findings() {
    return forms.findings(forms.all().get(0)).stream()
        .map(marker -> marker.finding().message())
        .toList();
  }

  @BeforeEach
  void declareTheMaps() {
    services.setText("maps.mw", MAPS);
  }

  @Test
  void aJobIsBuiltStepByStepFromPastedSql() {
    make(forms.create("First load"));
    assertEquals(List.of("First load cannot run yet: it lacks a Source Map to run"), findings());
    make(forms.set("First load", JobClause.RUN, List.of("A", "B")));
    make(forms.set("First load", JobClause.TOLERATE, List.of("0,5 %")));
    make(forms.setParameter("First load", "day", "2027-01-31"));
    make(forms.setParameter("First load", "mark", "x y"));
    make(
        forms.setMapping(
            "First load",
            "t",
            false,
            "A.one LEFT JOIN  B.two\nON A.one.ID = B.two.ID",
            "WHERE LIMIT > 0 GROUP BY one.ID LIMIT 1000;"));
    make(forms.setField("First load", "t", "id", "approved", "one.ID"));
    make(forms.setField("First load", "t", "n", "draft", "LIMIT"));
    assertEquals(1, findings().size(), findings()::toString);
    assertTrue(findings().get(0).contains("LIMIT"), findings()::toString);
    make(forms.setField("First load", "t", "n", "draft", "COUNT(*)"));
    make(forms.rename("First load", "Load"));
    assertEquals(
        """
        job Load {
          run A, B
          tolerate 0.5% rejected
          set day = #2027-01-31
          set mark = "x y"
          deliver t
              from A.one LEFT JOIN  B.two
              ON A.one.ID = B.two.ID
              WHERE LIMIT > 0 GROUP BY one.ID LIMIT 1000 {
            @approved id = one.ID
            n = COUNT(*)
          }
        }
        """,
        text());
    assertEquals(List.of(), findings());
    JobForm.Mapping mapping = forms.all().get(0).mappings().get(0);
    assertEquals("WHERE LIMIT > 0 GROUP BY one.ID LIMIT 1000", mapping.filter());
    assertEquals(
        List.of(), forms.setMapping("Load", "t", false, mapping.join(), mapping.filter()).edits());
    make(forms.delete("Load"));
    assertEquals("", text());
  }

  @Test
  void anUnfinishedClauseIsRefusedAndNotTakenForAnAlias() {
    services.setText("jobs.mw", "job J { run A, B }");
    for (String join : List.of("one JOIN", "one LEFT", "one WHERE", "one LIMIT", "one // note")) {
      assertThrows(Refusal.class, () -> forms.setMapping("J", "t", false, join, ""), join);
    }
    String join = "one o JOIN two c ON c.ID = o.ID";
    make(forms.setMapping("J", "t", false, join, "WHERE LIMIT > 50 ORDER BY LIMIT DESC"));
    assertTrue(text().contains("from " + join) && text().contains("BY LIMIT DESC {"), text());
  }

  @Test
  void theEditorKnowsTheNamesInATableMapping() {
    String text =
        "job J { run A, B  deliver t from A.one o join two on two.ID = o.ID { id = B.two.ID  n = o. } }";
    services.setText("jobs.mw", text);
    assertEquals(
        List.of("ID", "LIMIT"),
        services.complete("jobs.mw", text.indexOf("o. }") + 2).stream()
            .map(Proposal::label)
            .sorted()
            .toList());
    services.setText("jobs.mw", text.replace("o. }", "o.LIMIT }"));
    make(services.rename("jobs.mw", text.indexOf("two"), "second"));
    assertTrue(text().contains("join second on second.ID = o.ID { id = B.second.ID"), text());
  }

  /** Any defect of the services fails the test. */
  @Test
  void aTableMappingThatIsHalfTypedBreaksNothing() {
    String whole =
        "job J { run A, B tables t fields @draft deliver t from A.one o left join two on two.ID = o.ID where LIMIT > 1 group by o.ID order by o.ID limit 5 { id = o.ID n = sum(LIMIT) } }";
    List<String> words = List.of(whole.split(" |(?<=[.(])", -1));
    for (int gap = 0; gap < words.size(); gap++) {
      String before = String.join(" ", words.subList(0, gap)) + " ";
      for (String text :
          List.of(before, before + String.join(" ", words.subList(gap + 1, words.size())))) {
        services.setText("jobs.mw", text);
        assertTrue(services.findings().containsKey("jobs.mw"));
        services.complete("jobs.mw", before.length());
        services.hover("jobs.mw", before.length());
        services.outline("jobs.mw");
        services.views().coverage();
        forms.all();
      }
    }
  }

  @Test
  void eachPartOfTheOutputIsSetAndRemovedByItself() {
    services.setText("jobs.mw", "job J {\n  output csv to \"x\" quoting all // here\n}\n");
    make(forms.set("J", JobClause.SEPARATOR, List.of("tab")));
    make(forms.set("J", JobClause.FORMAT, List.of("fixed bytes")));
    make(forms.set("J", JobClause.OUTPUT, List.of()));
    make(forms.set("J", JobClause.PLACE, List.of("in run")));
    assertEquals(
        "job J {\n  output fixed bytes quoting all // here\n  output separator \"\\t\"\n  output in run\n}\n",
        text());
    assertEquals("tab", forms.all().get(0).text(JobClause.SEPARATOR));
    assertEquals("fixed bytes", forms.all().get(0).text(JobClause.FORMAT));
    Stream.of(JobClause.FORMAT, JobClause.SEPARATOR, JobClause.PLACE)
        .forEach(clause -> make(forms.set("J", clause, List.of())));
    assertEquals("job J {\n  output quoting all // here\n}\n", text());
    assertThrows(Refusal.class, () -> forms.set("J", JobClause.FORMAT, List.of("csv to \"/\"")));
  }

  @Test
  void aTableIsGivenAFileAndThenItsOwnAgain() {
    String maps = "target map T {}\nsource map S for T { table t { a: text } }\n";
    services.setText("jobs.mw", maps + "job J {\n  run S\n}\n");
    make(forms.setFile("J", "S.t", "first.csv"));
    make(forms.setFile("J", "S.t", "june.csv"));
    assertEquals(maps + "job J {\n  run S\n  input S.t from \"june.csv\"\n}\n", text());
    assertEquals(List.of(new JobForm.TableFile("S.t", "june.csv")), forms.all().get(0).files());
    make(forms.setFile("J", "S.t", ""));
    assertEquals(maps + "job J {\n  run S\n}\n", text());
  }

  @Test
  void anEditKeepsCommentsAndWhatIsTypedStaysInItsClause() {
    services.setText(
        "jobs.mw",
        "job J {\n  // why\n  run A\n  output csv to \"x\" // here\n  run Gone\n  keep 3 runs\n}\n");
    assertEquals(List.of("A", "Gone"), forms.all().get(0).values(JobClause.RUN));
    make(forms.set("J", JobClause.RUN, List.of("B")));
    make(forms.set("J", JobClause.OUTPUT, List.of("y\" } job K {")));
    make(forms.set("J", JobClause.KEEP, List.of(" ")));
    assertEquals(
        "job J {\n  // why\n  run B\n  output csv to \"y\\\" } job K {\" // here\n}\n", text());
    assertThrows(Refusal.class, () -> forms.create("J"));
    assertThrows(
        Refusal.class, () -> forms.set("J", JobClause.KEEP, List.of("3 runs input \"/\"")));
    assertThrows(Refusal.class, () -> forms.set("J", JobClause.AFTER, List.of("a` input `b")));
    assertThrows(
        Refusal.class, () -> forms.setMapping("J", "t", false, "two {} input \"/\" deliver t", ""));
  }
}
