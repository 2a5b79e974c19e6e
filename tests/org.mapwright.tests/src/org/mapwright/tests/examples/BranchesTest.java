package org.mapwright.tests.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.examples.CommandLine.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BranchesTest {
  private static Path project;

  @BeforeAll
  static void copy(@TempDir Path folder) throws IOException {
    project = CommandLine.copy("branches", folder);
  }

  private static String output(String job, String file) throws IOException {
    succeed("run", project, job, "--out", project.resolve("out/" + job));
    return Files.readString(project.resolve("out/" + job + "/" + file));
  }

  @Test
  void universalIdentificationUpdatesTheAccountInTheSecondBranch() throws IOException {
    assertEquals(
        """
        <?xml version='1.0' encoding='UTF-8'?>
        <Bank>
          <Branch ref="456712">
            <Account customerNum="125678" balance="233"/>
            <Account customerNum="445678" balance="133"/>
          </Branch>
          <Branch ref="456713">
            <Account customerNum="676768" balance="500"/>
            <Account customerNum="565566" balance="133"/>
          </Branch>
        </Bank>
        """,
        output("Iterated", "Bank.xml"));
  }

  @ParameterizedTest
  @CsvSource({
    "Independent, 456712 125678 233 445678 133 456713 676768 500 565566 133",
    "Local, 456712 125678 233 445678 133 676768 500 456713 676768 233 565566 133",
    "Enclosed, 456712 125678 233 445678 133 676768 500 456713 676768 233 565566 133",
    "ModePerBranch, 456712 125678 233 445678 133 676768 500 456713 900001 233 900002 133",
    "ModePerAccount, 456712 125678 233 900001 133 676768 500 456713 676768 233 900002 133"
  })
  void eachWayPutsTheAccountsInTheirBranches(String job, String numbers) throws IOException {
    String bank = output(job, "Bank.xml");
    assertEquals(numbers, bank.substring(bank.indexOf("<Bank>")).replaceAll("\\D+", " ").strip());
  }

  @Test
  void aFlatFileHasEachCustomerOnce() throws IOException {
    assertEquals(
        "customerNum,balance,total\n125678,233,133\n445678,133,33\n676768,500,533\n565566,133,33\n",
        output("Flat", "Account.csv"));
  }

  @Test
  void aHiddenKeyIsNotWrittenAndALetterGoesOutOnce() throws IOException {
    assertEquals(
        "entries,balance\n1,233\n1,133\n2,500\n1,133\n", output("Hidden", "Statement.csv"));
    assertEquals("customerNum\n125678\n445678\n676768\n565566\n", output("Hidden", "Letter.csv"));
  }
}
