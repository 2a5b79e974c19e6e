package org.mapwright.tests.connectors;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mapwright.tests.connectors.SmallWorkbook.line;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.cli.Main;

/**
 * A whole run that takes a value set from a workbook, and a table from a file in another encoding.
 */
class WorkbookRunTest {
  private static final String MAP =
      """
      target map T {
        parameter tariff: text
        dynamic value set Rates (from since: date, to until: date?, rate: decimal format sapGerFloat)
          from "rates.xlsx" sheet tariff
        lookup rule rateOn = Rates.rate
        structure premium { key holder: text  rate: decimal(6, 3) }
        object Policy {
          key external holder: text
          external start: date
          deliver premium { holder = holder  rate = rateOn(start) on notFound rejects root }
        }
      }
      source map S for T {
        table policies from "policies.csv" encoding "windows-1252" { HOLDER: text  START: date }
        export Policy from policies { holder = HOLDER  start = START }
      }
      job J { run S }
      """;

  @Test
  void aParameterChoosesTheSheet(@TempDir Path folder) throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    Files.writeString(folder.resolve("map.mw"), MAP);
    Files.writeString(
        in.resolve("policies.csv"),
        "HOLDER,START\nMüller,2021-01-01\nSørensen,2020-12-31\n",
        Charset.forName("windows-1252"));
    String header = line(1, "Since", "Until", "Rate");
    SmallWorkbook.PLAIN.write(
        in.resolve("rates.xlsx"),
        header + line(2, day(43831), "", number("9")),
        header
            + line(2, day(43831), day(44196), number("1.234"))
            + line(3, day(44197), "", number("2.5")));
    StringWriter printed = new StringWriter();
    PrintWriter printer = new PrintWriter(printed);

    int status = Main.run(printer, printer, "run", folder.toString(), "--set", "tariff=S1");

    assertEquals(0, status, printed::toString);
    assertEquals(
        "holder,rate\nMüller,2.500\nSørensen,1.234\n",
        Files.readString(folder.resolve("out/premium.csv")));
  }

  private static String day(int serial) {
    return "<c s='1'><v>" + serial + "</v></c>";
  }

  private static String number(String value) {
    return "<c><v>" + value + "</v></c>";
  }
}
