package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways in which a row could vanish, or go out twice, while the run still succeeded. */
class SafeDefaultsTest {
  private static final String TARGET =
      """
      target map T {
        structure policy { key number: text  premium: decimal }
        object Policy when premium > 0 {
          key external number: text
          external premium: decimal
          deliver policy { number = number  premium = premium + sum(Cover.premium) }
          child Cover { key external kind: text  external premium: decimal }
        }
        total policies = count(*) from policy
      }
      """;

  @TempDir Path folder;

  private Ran run(String view, String join, String policies, String covers, String job)
      throws IOException {
    String source =
        """
        source map S for T {
          table policies from "policies.csv" { NO: text  GRP: text  BASE: decimal(9, 2) }
          table covers from "covers.csv" { GRP: text  KIND: text  PREMIUM: decimal(9, 2) }
          view live = %s
          export Policy from live {
            number = NO
            premium = BASE
            export Cover from covers on GRP = parent.GRP %s { kind = KIND  premium = PREMIUM }
          }
          total policies = count(*) from live
        }
        job J { run S  %s }
        """
            .formatted(view, join, job);
    Ran.write(
        folder,
        Map.of(
            "t.mw",
            TARGET,
            "s.mw",
            source,
            "in/policies.csv",
            "NO,GRP,BASE\n" + policies,
            "in/covers.csv",
            "GRP,KIND,PREMIUM\n" + covers));
    return Ran.run(folder);
  }

  private static void assertHeldBack(Ran ran, String code, String delivered) {
    assertEquals(1, ran.status(), ran.printed());
    assertTrue(ran.file("events.csv").contains(code), ran.printed());
    assertEquals("number,premium\n" + delivered, ran.file("policy.csv"));
  }

  @Test
  void aViewsFilterCannotDropARowByACellThatDoesNotConvert() throws IOException {
    Ran ran = run("select * from policies where BASE is not null", "", "1,a,12x\n2,b,5\n", "", "");
    assertHeldBack(ran, "INVALID_VALUE", "2,5.00\n");
  }

  @Test
  void aFilterOnTextStillLeavesOutADirtyRowAndTheSummaryShowsIt() throws IOException {
    Ran ran = run("select * from policies where GRP != 'a'", "", "1,a,12x\n2,b,5\n", "", "");
    assertEquals(0, ran.status(), ran.printed());
    assertTrue(
        ran.printed().replaceAll(" +", " ").contains("\npolicies 1 0 1 0 0\n"), ran.printed());
  }

  @Test
  void anObjectsConditionCannotHideAFaultBehindASum() throws IOException {
    Ran ran =
        run(
            "select NO, GRP, sum(BASE) as BASE from policies group by NO, GRP",
            "",
            "1,a,12x\n2,b,5\n",
            "",
            "");
    assertHeldBack(ran, "INVALID_VALUE", "2,5.00\n");
  }

  @Test
  void aRowWithTwoParentsRejectsBothUnlessItIsShared() throws IOException {
    String policies = "1,a,1\n2,a,2\n3,b,3\n4,b,0\n";
    String covers = "a,fire,100\nb,fire,10\n";
    assertHeldBack(
        run("select * from policies", "", policies, covers, ""), "SEVERAL_PARENTS", "3,13.00\n");
    assertEquals(
        "number,premium\n1,101.00\n2,102.00\n3,13.00\n",
        run("select * from policies", "shared", policies, covers, "").file("policy.csv"));
  }

  @Test
  void twoChildrenWithOneKeyRejectTheirRoot() throws IOException {
    Ran ran =
        run("select * from policies", "", "1,a,1\n2,b,2\n", "a,fire,1\na,fire,1\nb,fire,1\n", "");
    assertHeldBack(ran, "DUPLICATE_KEY", "2,3.00\n");
  }

  @Test
  void noToleranceCoversAnUnreadableRow() throws IOException {
    Ran ran =
        run("select * from policies", "", "1,a,1\n", "a,fire,1,120.50\n", "tolerate 100% rejected");
    assertHeldBack(ran, "UNREADABLE_ROW", "");
  }

  @Test
  void aRunThatDoesNotReconcileKeepsItsReportsApart() throws IOException {
    run("select * from policies", "", "1,a,1\n", "", "");
    Files.writeString(folder.resolve("t.mw"), TARGET.replace("count(*)", "sum(2)"));
    Files.writeString(folder.resolve("in/policies.csv"), "NO,GRP,BASE\n7,a,1\n");

    Ran ran = Ran.run(folder);

    assertEquals(1, ran.status());
    assertEquals("number,premium\n1,1.00\n", ran.file("policy.csv"));
    assertTrue(
        Files.readString(folder.resolve("out/.mapwright/failed/totals.csv"))
            .contains("policies,,1,2,1"));
  }
}
