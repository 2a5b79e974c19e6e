package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.tests.commands.Invocation;
import org.mapwright.tests.commands.OnStarter;

/** Jobs with table mappings, and their chain, on a copy of the example. */
class ConversionTest extends OnStarter {
  @BeforeEach
  void copyTheExample() throws IOException {
    Path example = Invocation.ROOT.resolve("examples/conversion");
    project = folder.resolve("conversion");
    for (Path file :
        Stream.concat(list(example).stream(), list(example.resolve("in")).stream())
            .filter(Files::isRegularFile)
            .toList()) {
      write(example.relativize(file).toString(), Files.readString(file));
    }
  }

  @Test
  void aChainJoinsFiltersGroupsAndSkipsWhatIsUpToDate() throws IOException {
    mapwright("run", project, "Report", "--chain")
        .exits(0)
        .prints("Job Accounts\n", "Job Report\n");
    assertEquals(
        """
        account_id,holder,country,rating,balance
        00000001,Anna Berg,DE,AA,1200.00
        00000003,Eva Fontaine,FR,,310.50
        00000004,"Gruber, Hahn & Co",DE,B,-45.10
        """,
        read("out/ledger/account.csv"));
    assertEquals(
        "account_id,payments,amount\n00000001,2,1200.00\n00000004,2,-45.10\n",
        read("out/ledger/turnover.csv"));
    assertEquals(
        "country,accounts,balance\nDE,2,1154.90\nFR,1,310.50\n",
        read("out/report/country_total.csv"));
    mapwright("run", project, "--chain")
        .exits(0)
        .prints("Accounts is up to date", "Report is up to date");

    // The first job runs again, and gives the second what it had.
    edit("in/accounts.csv", "closed,0.00", "closed,1.00");
    mapwright("run", project, "--chain").exits(0).prints("Job Accounts\n", "Report is up to date");
    Files.delete(project.resolve("out/report/country_total.csv"));
    mapwright("run", project, "--chain").exits(0).prints("Accounts is up to date", "Job Report\n");
    edit("jobs.mw", "order by country", "order by country desc limit 1");
    mapwright("run", project, "--chain").exits(0).prints("Accounts is up to date", "Job Report\n");
    assertEquals("country,accounts,balance\nFR,1,310.50\n", read("out/report/country_total.csv"));
  }

  @Test
  void aChainStopsAtAJobThatDoesNotPassAndItsEventLeadsToTheJobsLine() throws IOException {
    edit("in/holders.csv", "France", "Narnia");
    mapwright("run", project, "--chain").exits(1).complains("Not run: Report");
    long line = read("jobs.mw").lines().takeWhile(text -> !text.contains("countryOf")).count() + 1;
    assertTrue(
        read("out/ledger/account.errors.log")
            .matches(
                "accounts.csv:2: account 00000003: countryOf.notFound .*\\[jobs.mw:"
                    + line
                    + "]\n"),
        read("out/ledger/account.errors.log"));
    assertFalse(Files.exists(project.resolve("out/report")));
    mapwright("run", project, "--chain").exits(1).prints("Job Accounts\n");
  }

  @Test
  void twoJobsThatGiveTheSameDoNotDiffer() throws IOException {
    write(
        "more.mw",
        """
        target map Ledger { structure line { id: text(8) } }
        job One { run Core  output "one"  deliver line from accounts { id = account_id } }
        job Two { run Core  output "two"  deliver line from accounts { id = account_id } }
        job Few { run Core  output "few"  deliver line from accounts where balance > 0 { id = account_id } }
        """);
    for (String job : List.of("One", "Two", "Few")) {
      mapwright("run", project, job).exits(0);
    }
    mapwright("diff", project.resolve("one"), project.resolve("two")).exits(0);
    mapwright("diff", project.resolve("one"), project.resolve("few"))
        .exits(1)
        .prints("\naccounts rows, filtered");
  }

  @Test
  void aJoinThatRepeatsRowsIsReportedUnlessThatIsMeant() throws IOException {
    write(
        "more.mw",
        """
        target map Ledger { structure line { id: text(8)  amount: decimal(14, 2) } }
        job Lines {
          run Core
          deliver line from accounts a join payments p on p.account_id = a.account_id { id = a.account_id  amount = amount }
          deliver line from accounts a join payments p on p.account_id = a.account_id where a.account_id = "00000001"
            group by a.account_id { id = a.account_id  amount = sum(balance) }
          deliver many line from accounts a join payments p on p.account_id = a.account_id { id = a.account_id  amount = amount }
          deliver line from payments p join accounts a on p.account_id = a.account_id { id = a.account_id  amount = amount }
        }
        """);
    // This job reads no ratings.
    Files.delete(project.resolve("in/ratings.csv"));
    mapwright("run", project, "Lines").exits(0);
    assertEquals(
        List.of(
            "more.mw:4,accounts.csv,3",
            "more.mw:4,accounts.csv,4",
            "more.mw:4,accounts.csv,5",
            "more.mw:5,accounts.csv,3"),
        read("out/events.csv")
            .lines()
            .filter(event -> event.startsWith("JOIN_MULTIPLIES,warning"))
            .map(event -> event.replaceAll(".*(more.mw:\\d,\\w+.csv,\\d).*", "$1"))
            .sorted()
            .toList());
    assertEquals(1 + 7 + 1 + 7 + 7, read("out/line.csv").lines().count());
  }

  @Test
  void aTrialOfTheJobBeforeLeavesAJobUpToDate() {
    mapwright("run", project, "--chain").exits(0);
    mapwright("run", project, "Accounts", "--sample", "1").exits(0);
    mapwright("run", project, "--chain").exits(0).prints("Report is up to date");
  }

  @Test
  void aMultiplyingJoinIsInTheLogOfItsOwnTableOnly() throws IOException {
    write("in/ratings.csv", read("in/ratings.csv") + "00000001,C\n00000001,D\n");
    mapwright("run", project, "Accounts").exits(1);
    assertTrue(read("out/ledger/account.process.log").contains("JOIN_MULTIPLIES"));
    assertFalse(read("out/ledger/turnover.process.log").contains("JOIN_MULTIPLIES"));
  }

  @Test
  void theScopeLeavesOutTablesAndFieldsWithTheirFiles() throws IOException {
    edit("jobs.mw", "run Core, Risk", "run Core, Risk  tables account  fields @approved");
    Files.delete(project.resolve("in/payments.csv"));
    mapwright("run", project, "Accounts").exits(0);
    assertTrue(
        read("out/ledger/account.csv")
            .startsWith("account_id,holder,country,balance\n00000001,Anna Berg,DE,1200.00\n"));
    assertFalse(Files.exists(project.resolve("out/ledger/turnover.csv")));
  }

  @Test
  void twoSystemsMayHaveTablesAndRulesOfOneName() throws IOException {
    write("in/second.csv", "account_id,balance\n00000001,5\n");
    write(
        "more.mw",
        """
        source map Core for Ledger { constant factor: integer = 2  rule scaled(n: decimal): decimal = n * factor }
        source map Second for Ledger {
          table accounts from "second.csv" { account_id: text(8)  balance: decimal(9, 2) }
          constant factor: integer = 10
          rule raised(n: decimal): decimal = n * factor
        }
        job Both {
          run Core, Second
          deliver turnover from Core.accounts join Second.accounts on Core.accounts.account_id = Second.accounts.account_id {
            account_id = Core.accounts.account_id
            payments = 0
            amount = scaled(Core.accounts.balance) + raised(Second.accounts.balance)
          }
        }
        """);
    mapwright("run", project, "Both").exits(0);
    assertEquals("account_id,payments,amount\n00000001,0,2450.00\n", read("out/turnover.csv"));
  }

  @Test
  void theSpecificationHasTheTableMappings() throws IOException {
    mapwright("spec", project, "--out", project.resolve("spec.html")).exits(0);
    for (String part :
        List.of("11 of 11", "Job Accounts", "Risk: ratings.grade", "having count(*) &gt; 1")) {
      assertTrue(read("spec.html").contains(part), part);
    }
  }

  @Test
  void anUnfinishedOrBrokenJobStopsNoOther() throws IOException {
    write(
        "more.mw",
        "job Later { tags \"idea\" }\njob Wrong { run Nowhere }\njob AsWrong { run Nowhere }\njob Waits { run Core  after Later  deliver turnover from payments { account_id = account_id payments = 1 amount = amount } }");
    mapwright("check", project)
        .exits(1)
        .prints("Later cannot run yet: it lacks a Source Map to run");
    mapwright("run", project, "Accounts").exits(0);
    mapwright("run", project, "Later").refuses("more.mw:1: Later cannot run yet");
    mapwright("run", project, "AsWrong").exits(1).complains("more.mw:3:", "Nowhere");
    mapwright("run", project, "Waits", "--chain").refuses("Later cannot run yet");
  }
}
