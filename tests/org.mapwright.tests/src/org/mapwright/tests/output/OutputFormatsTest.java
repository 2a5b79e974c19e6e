package org.mapwright.tests.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.tests.commands.OnStarter;

/** Jobs that write other files than plain CSV. One project has them all, so it compiles once. */
class OutputFormatsTest extends OnStarter {
  private static final String MAPS =
      """
      target map Shop {
        structure party { key id: text(5)  name: text(8)?  born: date?  owed: decimal(7, 2) width 8 }
        structure note { party_id: text(5) references party  line: text(9) }
        object Party {
          key external id: text(5)
          external name: text(8)?
          external born: date?
          external owed: decimal(7, 2)
          deliver party { @approved id = id  @approved name = name  born = born  owed = owed }
          deliver note { party_id = id  line = "Note" + id }
        }
      }
      source map Old for Shop {
        table people { id: text(5)  name: text(8)?  born: date?  owed: decimal(7, 2) }
        export Party from people { id = id  name = name  born = born  owed = owed }
      }
      source map Again for Shop { table party { id: text(5)  name: text(8)?  born: date?  owed: decimal(7, 2) } }
      source map Other for Shop { table party { id: text(5)  name: text(8)? } }

      job Plain { run Old  output "plain" }
      job German {
        run Old
        output csv to "out" separator ";" quoting text newline crlf
        output encoding "windows-1252" extension "txt" dates "dd.MM.yyyy" decimals "0,00"
      }
      job Fixed { run Old  output fixed bytes dates "yyyyMMdd" }
      job Book { run Old  output excel to "book" }
      job Columns { run Old  output parquet in run }
      job Lines { run Old  tables party  fields @approved  output jsonl  input people from "late/p*.csv" }
      job Back {
        run Again
        input "book"
        output "back"
        deliver party from party { id = id  name = name  born = born  owed = owed }
      }
      job Both {
        run Again, Other
        input Again.party from "people.csv"
        input Other.party from "late/p1.csv"
        deliver note from Again.party a cross join Other.party o limit 1 { party_id = a.id  line = required(o.name) }
      }
      """;

  @BeforeEach
  void writeTheProject() throws IOException {
    project = folder.resolve("shop");
    out = project.resolve("out");
    write("shop.mw", MAPS);
    write(
        "in/people.csv",
        "id,name,born,owed\n00417,=B2;ü,1753-01-01,-10.50\n2,Łukasz K,,0\n3,,2024-02-29,99999.99\n");
    write("in/late/p1.csv", "id,name,born,owed\n9,Late,,1\n");
  }

  @Test
  void aCharacterThatTheEncodingLacksRejectsItsRootInEveryFile() throws IOException {
    mapwright("run", project, "German").exits(1).prints("Reconciled", "party.txt");
    assertEquals(
        "\"id\";\"name\";\"born\";\"owed\"\r\n\"00417\";\"=B2;ü\";01.01.1753;-10,50\r\n\"3\";;29.02.2024;99999,99\r\n",
        Files.readString(out.resolve("party.txt"), Charset.forName("windows-1252")));
    assertFalse(read("out/note.txt").contains("Note2"));
    assertFalse(Files.exists(out.resolve("party.csv")));
    assertTrue(
        read("out/party.errors.log")
            .startsWith(
                "people.csv:3: Party 2: NOT_ENCODABLE (rejects root): party.name: \"Łukasz K\" has the character Ł (U+0141), which windows-1252 lacks"),
        read("out/party.errors.log"));
    mapwright("run", project, "Plain").exits(0);
    mapwright("diff", project.resolve("plain"), out).exits(1).prints("Łukasz K", "NOT_ENCODABLE");
  }

  @Test
  void aValueThatIsTooWideIsAnEventAndTheLogGivesThePlaces() throws IOException {
    mapwright("run", project, "Fixed").exits(1).prints("TOO_WIDE");
    assertEquals(
        "00417=B2;ü  17530101  -10.50\n3            2024022999999.99\n", read("out/party.txt"));
    assertTrue(
        read("out/party.process.log").contains("born: date? format \"yyyyMMdd\" at 14 width 8"));
  }

  @Test
  void aWorkbookFeedsTheNextJobOfAChainAndComparesWithCsv() throws IOException {
    mapwright("run", project, "Plain").exits(0);
    mapwright("run", project, "Back", "--chain").exits(0).prints("party.xlsx");
    assertEquals(read("plain/party.csv"), read("back/party.csv"));
    mapwright("diff", project.resolve("plain"), project.resolve("book")).exits(0);
    mapwright("run", project, "Book", "--threads", "1").exits(0);
    mapwright("run", project, "Back", "--chain")
        .exits(0)
        .prints("Book is up to date", "Back is up to date");
  }

  @Test
  void filesThatStayInTheRunGoToNoFolder() throws IOException {
    mapwright("run", project, "Plain").exits(0);
    mapwright("run", project, "Columns").exits(0);
    assertFalse(Files.exists(out));
    ArchivedRun run = new RunArchive(project).latest("Columns", any -> true).orElseThrow();
    assertTrue(Files.exists(run.output().resolve("party.parquet")));
    mapwright("diff", project.resolve("plain"), run.folder()).exits(0);
    mapwright("run", project, "Columns", "--chain").exits(0).prints("Columns is up to date");
  }

  @Test
  void aScopeAndATrialHoldForOtherFormatsAndTheCommandLineOverrulesANamedFile() throws IOException {
    mapwright("run", project, "Lines").exits(0);
    assertEquals("{\"id\":\"9\",\"name\":\"Late\"}\n", read("out/party.jsonl"));
    assertFalse(Files.exists(out.resolve("note.jsonl")));
    mapwright(
            "run",
            project,
            "Lines",
            "--key",
            "Party=3",
            "--file",
            "people=" + project.resolve("in/people.csv"))
        .exits(0);
    assertEquals("{\"id\":\"3\",\"name\":null}\n", read("out/trial/party.jsonl"));
  }

  @Test
  void tablesOfOneNameInTwoSystemsEachGetTheirFile() throws IOException {
    mapwright("run", project, "Both").exits(0);
    assertEquals("party_id,line\n00417,Late\n", read("out/note.csv"));
    Files.move(project.resolve("in/late/p1.csv"), project.resolve("in/late/p2.csv"));
    mapwright("run", project, "Both").refuses("p1.csv", "no such file", "p2.csv");
  }

  @Test
  void aFileOfSomeoneElseIsNotOverwritten() throws IOException {
    write("book/party.xlsx", "mine");
    mapwright("run", project, "Book").refuses("party.xlsx was not written by Mapwright");
    assertEquals("mine", read("book/party.xlsx"));
  }
}
