package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.project.Project;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.runtime.value.Refusal;

/** Rows that are mapped as they are read, and with no objects, fare as all others do. */
class StreamedJoinTest {
  private static final int PARTNERS = 40;

  /** Neither alters a row. The one takes all joins to the database, the other calls for objects. */
  private static final String SORT = " order by PERSON";

  private static final String CHOICE = "if true then PAID else ";

  private static final String MAPS =
      """
      target map New {
        structure owner { key id: integer  name: text(9)? }
        structure entry {
          %s
        }
        total amounts = sum(amount) from entry
      }
      source map Old for New {
        format marked = "(?s)[^y]*" null "N/A"
        table postings from "postings.csv" {
          ID: integer  ACCOUNT: text(3)?  KIND: integer?  AMOUNT: decimal(9, 2)? %s
          BOOKED: date? format "dd.MM.yyyy"  AT: timestamp?  TEXT: text(300)? format marked  UNUSED: integer?
        }
        table accounts from "accounts.csv" { NO: text(3)?  OWNER: integer?  STATUS: text?  OPENED: date?  RATE: decimal(7, 3)? }
        table kinds from "kinds.csv" { CODE: integer  LABEL: text?  PAID: boolean format "X/" }
        table owners from "owners.csv" { PERSON: integer  NAME: text? }
        total amounts = sum(AMOUNT) from postings
      }
      job J {
        run Old
        tolerate 100%% rejected
        %s
        deliver owner from owners { id = PERSON  name = NAME }
        deliver entry from postings p %s {
          id = ID  account = ACCOUNT  amount = AMOUNT  booked = BOOKED  at = AT  text = %s
          owner = OWNER  opened = OPENED  rate = RATE  label = LABEL  paid = PAID
        }
      }
      """;

  private static final List<List<String>> FIELDS =
      List.of(
          List.of("id: integer", "key id: integer", "unique id: integer(4)"),
          List.of("account: text(3)?", "account: text(2)?", "account: text?"),
          List.of("amount: decimal(9, 2)?", "amount: decimal(5, 2)?", "amount: decimal(12, 4)?"),
          List.of("booked: date?  at: timestamp?  opened: date?  paid: boolean?  spare: text?"),
          List.of("text: text?", "text: text(12)?"),
          List.of("owner: integer?", "owner: integer? references owner"),
          List.of("rate: decimal(7, 3)?", "rate: decimal(7, 2)?"),
          List.of("label: text?", "label: text(3)? in (\"fee\", \"tax\")"));

  private static final List<String> TESTS =
      List.of(
          "AMOUNT > 0",
          "AMOUNT <> 1.5",
          "STATUS = \"open\"",
          "STATUS not in (\"shut\", \"\")",
          "BOOKED >= #2024-02-29",
          "AT is null",
          "OPENED is not null",
          "TEXT is not null",
          "RATE < 2",
          "KIND <> 2",
          "(BOOKED > OPENED or TEXT like \"%e%\")",
          "AMOUNT not between -5 and 5",
          "PAID = true");

  private static final List<String> TEXTS =
      List.of(
          "",
          "\"\"",
          " ",
          "Rent",
          "N/A",
          "a,b",
          "\"a;b\"",
          "\"6\"\" pipe\"",
          "\"two\nlines\"",
          "=1+1",
          "\ttab ",
          "Zoë ääääääää",
          "€𝄞",
          "thirteen long",
          "x".repeat(253),
          "ä".repeat(127),
          "x".repeat(300));

  @TempDir private Path folder;
  private Random random = new Random(0);
  private boolean faulty;

  static IntStream seeds() {
    int first = Integer.getInteger("mapwright.seed", 1);
    return IntStream.range(first, first + Integer.getInteger("mapwright.seeds", 6));
  }

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** One of the good spellings, or now and then one of the bad. Both are parted by bars. */
  private String cell(String good, String bad) {
    return any(List.of((faulty && random.nextInt(30) == 0 ? bad : good).split("\\|", -1)));
  }

  private String maps(boolean computes) {
    String tests =
        Stream.generate(() -> any(TESTS))
            .limit(random.nextInt(3))
            .collect(Collectors.joining(" and "));
    return MAPS.formatted(
        FIELDS.stream().map(this::any).collect(Collectors.joining("\n")),
        any(List.of("", "format \"0.00\"")),
        // A small job that computes is streamed only if its format rules out receipts.
        computes ? "output jsonl" : any(List.of("", "", "output separator \";\"")),
        any(List.of("", "left "))
            + "join accounts a on a.NO = p.ACCOUNT "
            + any(List.of("", "", "and RATE > 1.2 ", "and KIND < 9 "))
            + any(List.of("", "left "))
            + "join kinds k on k.CODE = "
            + any(List.of("p.KIND", "a.OWNER"))
            + (tests.isEmpty() ? "" : " where " + tests),
        computes ? "upper(TEXT)" : "TEXT");
  }

  private String posting(int id) {
    String row =
        String.join(
            ";",
            cell(id + "|0" + id, "|7|x|1.5|" + Long.MAX_VALUE),
            cell(random.nextInt(PARTNERS + 5) + "|1|", "1 |long|\"\""),
            cell("1|2|03|9|", "x|2.5"),
            cell(
                "|0|-0.00|1.5|1.50|0.05-| 7.25|" + random.nextInt(-2000, 2000) + ".25",
                "1.505|12x|99999999.00|1,5"),
            cell("|01.01.0001|29.02.2024|31.12.9999", "29.02.2023|2024-01-01|1.1.2024"),
            cell("|2024-03-31 02:30:00|2024-03-31T23:59:59.000001", "2024-03-31 24:00:00|noon"),
            faulty && random.nextInt(60) == 0 ? "y".repeat(301) : any(TEXTS),
            cell("|1", "x"));
    return cell("%s", "%s;more|%.5s||%s\"open\" end").formatted(row);
  }

  private static String table(String header, int rows, IntFunction<String> row) {
    return IntStream.rangeClosed(1, rows)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private String account(int number) {
    return String.join(
        ";",
        cell("" + number, ""),
        cell("1|2|3|4|", "x"),
        cell("open|open|shut|", "\"\""),
        cell("|2020-02-29", "2021-02-29"),
        cell("|1.5|1.125|3", "1.1255|x|1;2"));
  }

  private Map<String, String> project(boolean computes, int postings) {
    return Map.of(
        "maps.mw",
        maps(computes),
        "in/postings.csv",
        table("ID;ACCOUNT;KIND;AMOUNT;BOOKED;AT;TEXT;UNUSED", postings, this::posting),
        "in/accounts.csv",
        table("NO;OWNER;STATUS;OPENED;RATE", PARTNERS, this::account),
        "in/kinds.csv",
        "CODE;LABEL;PAID\n1;fee;X\n2;tax;\n3;\"a, b\";X\n4;;\n",
        "in/owners.csv",
        "PERSON;NAME\n1;Berg\n2;\n3;far too long\n");
  }

  /** The odd seeds have faults in their data, and every fifth computes a field. */
  @ParameterizedTest
  @MethodSource("seeds")
  void aStreamedRunWritesTheBytesOfOneWithTheDatabaseAndObjects(int seed) throws IOException {
    random = new Random(31L * seed);
    faulty = seed % 2 == 1;
    Map<String, String> files = project(seed % 5 == 0, 9_000);
    Path streamed = folder.resolve("streamed");
    Path staged = folder.resolve("staged");
    Ran.write(streamed, files);
    Ran.write(staged, files);
    Files.writeString(
        staged.resolve("maps.mw"),
        files
            .get("maps.mw")
            .replace("deliver owner from owners", "deliver owner from owners" + SORT)
            .replace("paid = ", "paid = " + CHOICE));

    assertTrue(phasesOfARun(staged).contains("Reading postings.csv"));
    assertFalse(phasesOfARun(streamed).contains("Reading postings.csv"));
    Map<String, String> expected = Ran.filesIn(staged.resolve("out"));
    Map<String, String> written = Ran.filesIn(streamed.resolve("out"));
    assertEquals(expected.keySet(), written.keySet());
    // A process log quotes its mapping.
    expected.forEach(
        (name, text) ->
            assertSameLines(name, text.replace(SORT, "").replace(CHOICE, ""), written.get(name)));
    assertEquals(faulty, written.get("events.csv").contains("INVALID_VALUE"));
  }

  private static Set<String> phasesOfARun(Path project) {
    Set<String> phases = new TreeSet<>();
    run(project, (phase, done) -> phases.add(phase));
    return phases;
  }

  private static void assertSameLines(String name, String expected, String actual) {
    List<String> wanted = List.of(expected.split("\n", -1));
    List<String> found = List.of(actual.split("\n", -1));
    for (int line = 0; line < Math.min(wanted.size(), found.size()); line++) {
      assertEquals(wanted.get(line), found.get(line), name + ":" + (line + 1));
    }
    assertEquals(wanted.size(), found.size(), name);
  }

  @Test
  void aFileThatChangesWhileItIsMappedIsRefused() throws IOException {
    Ran.write(folder, project(false, 100));
    Path input = folder.resolve("in/postings.csv");
    Progress meddler =
        meddler("Migrating entry", input, Files.readString(input).replace("Rent", "Rest"));
    Refusal refusal = assertThrows(Refusal.class, () -> run(folder, meddler));
    assertTrue(
        refusal.getMessage().startsWith(input + " changed while the run was reading"),
        refusal.getMessage());
    assertEquals(Map.of(), Ran.filesIn(folder.resolve("out")));
  }

  @Test
  void aFileThatComesBeforeASecondAttemptIsRefused() throws IOException {
    Ran.write(
        folder,
        Map.of(
            "maps.mw",
            small("\"rows*.csv\"", "QTY").replace("QTY: integer", "QTY: decimal(9, 2)"),
            "in/rows.csv",
            "ID,QTY,NOTE\n1,1,a\n1,2,b\n"));
    Progress meddler = meddler("Migrating", folder.resolve("in/rows2.csv"), "ID,QTY,NOTE\n2,3,c\n");
    Refusal refusal = assertThrows(Refusal.class, () -> run(folder, meddler));
    assertTrue(
        refusal.getMessage().startsWith("the table rows has got more files"), refusal.getMessage());
  }

  private static String small(String file, String amount) {
    return """
        target map New {
          structure r { key id: integer  amount: decimal(12, 2)  note: text? }
          object R { key external id: integer  external amount: decimal(12, 2)  external note: text?  deliver r { id = id  amount = amount  note = note } }
        }
        source map Old for New {
          format marked = ".*" null "N/A", "-"
          table rows from %s { ID: integer  QTY: integer  NOTE: text? format marked }
          view v = select ID, %s as AMOUNT, NOTE from rows where NOTE is null or NOTE <> "x"
          export R from v { id = ID  amount = AMOUNT  note = NOTE }
        }
        job J { run Old }
        """
        .formatted(file, amount);
  }

  /** The rounded one needs the database. */
  @ParameterizedTest
  @ValueSource(strings = {"QTY", "round(QTY, 2)"})
  void aViewKeepsTheSizeOfANumberAndTheNullsOfAFormat(String amount) throws IOException {
    Ran.write(
        folder,
        Map.of(
            "maps.mw",
            small("\"rows.csv\"", amount),
            "in/rows.csv",
            "ID,QTY,NOTE\n1,123,N/A\n2,4,x\n3,5, - \n4,6,N/A2\n"));
    assertEquals(
        "id,amount,note\n1,123.00,\n3,5.00,\n4,6.00,N/A2\n", Ran.run(folder).file("r.csv"));
  }

  private static Progress meddler(String start, Path file, String text) {
    return (phase, done) -> {
      try {
        if (phase.startsWith(start)) {
          Files.writeString(file, text);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  private static void run(Path place, Progress progress) {
    Project project = Project.open(place);
    RunRequest request =
        new RunRequest(
            project.job(null), List.of(place), null, null, null, Map.of(), Budget.defaults());
    JobRun.run(project, request, "test", progress);
  }
}
