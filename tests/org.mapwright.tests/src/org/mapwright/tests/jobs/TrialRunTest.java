package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mapwright.tests.commands.OnStarter;

class TrialRunTest extends OnStarter {
  /** Staff have a manager and a team; a team's row refers to a site, with no relationship. */
  private void writeFirm() throws IOException {
    project = folder.resolve("firm");
    write(
        "map.mw",
        """
        target map Firm {
          generated key staffId(number: integer) from 100
          structure site { key code: text }
          structure team { key id: integer  site: text references site }
          structure staff { key number: integer  id: integer  team: integer  manager: integer? }
          object Site { key external name: text  deliver site { code = upper(name) } }
          object Team { key external id: integer  external place: text  deliver team { id = id  site = place } }
          object Staff {
            key external number: integer
            external teamId: integer
            external managerNumber: integer?
            relationship group -> Team(teamId) on missing stops run
            relationship boss -> Staff(managerNumber) on missing rejects root
            deliver staff { number = number  id = staffId(number)  team = group.id  manager = boss.number }
          }
        }
        source map Old for Firm {
          table sites from "sites.csv" { NAME: text }
          table teams from "teams.csv" { ID: integer  SITE: text }
          table people from "staff.csv" { NO: integer  TEAM: integer  BOSS: integer? }
          export Site from sites { name = NAME }
          export Team from teams { id = ID  place = SITE }
          export Staff from people { number = NO  teamId = TEAM  managerNumber = BOSS }
        }
        job All { run Old }
        """);
    write("in/sites.csv", "NAME\n" + lines(50, i -> "s" + i));
    write("in/teams.csv", "ID,SITE\n" + lines(50, i -> i + ",S" + (51 - i)));
    write(
        "in/staff.csv",
        "NO,TEAM,BOSS\n" + lines(200, i -> i + "," + (1 + i % 50) + "," + (i == 1 ? "" : i / 2)));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n"));
  }

  private List<String> keys(String file) throws IOException {
    return read(file).lines().skip(1).map(row -> row.split(",", -1)[0]).toList();
  }

  @Test
  void givenKeysBringAlongAllThatTheyNeedAndNothingElse() throws IOException {
    writeFirm();
    mapwright("run", project, "--key", "Staff=20")
        .exits(0)
        .prints("Trial run: Staff 20", "all 300 source rows are accounted for");
    assertEquals(List.of("1", "2", "5", "10", "20"), keys("out/trial/staff.csv"));
    assertEquals(List.of("2", "3", "6", "11", "21"), keys("out/trial/team.csv"));
    assertEquals(List.of("S30", "S40", "S45", "S48", "S49"), keys("out/trial/site.csv"));
    assertFalse(Files.exists(project.resolve("keys/staffId.keys.csv")));
    assertFalse(Files.exists(project.resolve("out/staff.csv")));

    write("wanted.txt", "s7\r\n\r\n s9 \r\n");
    mapwright("run", project, "--key", "Site=@" + project.resolve("wanted.txt")).exits(0);
    assertEquals(List.of("S7", "S9"), keys("out/trial/site.csv"));
    mapwright("run", project, "--key", "Staff=020").refuses("no export gives Staff 020");
    mapwright("run", project, "--key", "Stuff=1").refuses("Stuff is not a root object");
    mapwright("run", project, "--sample", "101%").refuses("a sample is a number");
  }

  @Test
  void aSampleIsCompleteAndTheSameOnAnyNumberOfThreads() throws IOException {
    writeFirm();
    mapwright("run", project, "--sample", 3, "--threads", 1).exits(0);
    Map<String, String> first = contents(project.resolve("out/trial"));
    int staff = keys("out/trial/staff.csv").size();
    assertTrue(staff > 3 && staff <= 3 * 8, "" + staff);
    assertEquals(List.of(), keys("out/trial/events.csv"));
    mapwright("run", project, "--sample", 3, "--threads", 4).exits(0);
    assertEquals(first, contents(project.resolve("out/trial")));
    mapwright("run", project, "--sample", "100%").exits(0);
    assertEquals(200, keys("out/trial/staff.csv").size());
  }

  @Test
  void aTrialIsNotBlamedForOrphans() throws IOException {
    write("in/orders.csv", read("in/orders.csv") + "9,99999,01.01.2026,1.00\n");
    mapwright("run", project, "--sample", 1).exits(0);
    assertEquals(1, keys("out/trial/customer.csv").size());
  }

  @Test
  void theScopeOfAJobOfObjectsNarrowsItsFiles() throws IOException {
    edit("target.mw", "name = trim(name)", "@approved name = trim(name)");
    edit("target.mw", "customer_id = id", "@review customer_id = id");
    edit("jobs.mw", "run OldSystem", "run OldSystem  fields @approved, @review");
    mapwright("run", project).exits(0);
    assertEquals(
        "customer_id,name\nC00417,Anna Berg\nC00418,\"Alder, Birch & Co\"\n",
        read("out/customer.csv"));
    assertFalse(Files.exists(out.resolve("sales_order.csv")));
    edit("jobs.mw", "fields @approved, @review", "tables sales_order");
    mapwright("run", project).exits(0);
    assertEquals(List.of("1", "2", "3"), keys("out/sales_order.csv"));
    assertFalse(Files.exists(out.resolve("customer.csv")));
  }
}
