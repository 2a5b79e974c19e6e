package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.tests.commands.Invocation;

/** Edits a copy of the bank, and holds each rerun to a full run that remembers nothing. */
class RerunTest {
  private static final int ROOTS = 600;

  @TempDir private Path folder;
  private Path bank;
  private String bankCode = "37040044";
  private String memory = "2g";

  @BeforeEach
  void copyTheBank() throws IOException {
    bank = folder.resolve("bank");
    Reruns.copy(Invocation.ROOT.resolve("examples/bank"), bank);
    replace("bank.target.mw", "constant bankCode", "parameter bankCode");
    Reruns.run(bank, options());
  }

  private Object[] options() {
    return new Object[] {"--set", "bankCode=" + bankCode, "--memory", memory};
  }

  private int rerunEqualsAFullRun() throws IOException {
    return Reruns.equalAFullRun(bank, options());
  }

  private void replace(String file, String old, String text) throws IOException {
    String before = Files.readString(bank.resolve(file));
    assertTrue(before.contains(old), old);
    Files.writeString(bank.resolve(file), before.replace(old, text));
  }

  private void edit(String file, Consumer<List<String>> change) throws IOException {
    Reruns.edit(bank, file, change);
  }

  private long eventsOf(String code) throws IOException {
    return Files.readAllLines(bank.resolve("out/events.csv")).stream()
        .filter(line -> line.startsWith(code))
        .count();
  }

  @Test
  void aNewTranslationMapsOnlyThoseWhoMissedItAndTheirAccounts() throws IOException {
    assertEquals(ROOTS, rerunEqualsAFullRun());
    edit("countries.csv", rows -> rows.removeIf(row -> row.startsWith("CH;")));
    rerunEqualsAFullRun();
    long before = eventsOf("UNKNOWN_COUNTRY") + eventsOf("OWNER_NOT_MIGRATED");
    edit("countries.csv", rows -> rows.add("CH;CH"));
    int mapped = ROOTS - rerunEqualsAFullRun();
    assertEquals(before - eventsOf("UNKNOWN_COUNTRY") - eventsOf("OWNER_NOT_MIGRATED"), mapped);
    assertTrue(mapped > 10, mapped + " mapped");
  }

  @Test
  void aParameterOrARuleMapsOnlyThoseWhoUsedIt() throws IOException {
    bankCode = "10010010";
    int spared = rerunEqualsAFullRun();
    assertTrue(spared >= 200 && spared < 300, spared + " spared");
    replace("bank.target.mw", "return country + mod97", "return lower(country) + mod97");
    spared = rerunEqualsAFullRun();
    assertTrue(spared > 180 && spared <= 200, spared + " spared");
  }

  @Test
  void aChangedRowMapsOnlyItsRoot() throws IOException {
    edit("postings.csv", rows -> rows.set(7, rows.get(7).replaceFirst(";20\\d{6};", ";19990101;")));
    long eventful = eventsOf("") - 1;
    assertTrue(ROOTS - rerunEqualsAFullRun() <= 1 + eventful);
  }

  @Test
  void aRowThatIsPutInOrTakenOutMapsOnlyItsRootThoughAllLaterLinesMove() throws IOException {
    long eventful = eventsOf("") - 1;
    edit("postings.csv", rows -> rows.remove(0));
    assertTrue(ROOTS - rerunEqualsAFullRun() <= 1 + eventful);
    edit("customers.csv", rows -> rows.add(0, "99999999;C;;Nordwind GmbH;;D;A"));
    assertTrue(ROOTS - rerunEqualsAFullRun() <= 1 + eventful);
  }

  @Test
  void orphansKeepTheirOrderWhenKeptRowsAreDealtAgainToSeveralParentsEach() throws IOException {
    memory = "256m";
    edit("postings.csv", rows -> rows.addAll(List.copyOf(rows)));
    Reruns.run(bank, options());
    edit(
        "accounts.csv",
        rows -> {
          rows.removeIf(row -> row.hashCode() % 20 == 0);
          List.copyOf(rows).forEach(row -> rows.addAll(Collections.nCopies(5, row)));
        });
    rerunEqualsAFullRun();
    assertTrue(eventsOf("ORPHAN_POSTING") > 100);
  }

  @Test
  void aControlTotalMayFailOnARowThatTurnsOutToBeADuplicate() throws IOException {
    replace(
        "bank.source.mw",
        "total turnover",
        "total ones = sum(BALANCE / BALANCE) from accounts\n  total turnover");
    replace(
        "bank.target.mw", "total turnover", "total ones = count(*) from account\n  total turnover");
    edit("accounts.csv", rows -> rows.removeIf(row -> row.endsWith(";0,00")));
    edit("accounts.csv", rows -> rows.add(rows.get(0).replaceFirst("^\\d+(.*;).*", "7$10,00")));
    Invocation.mapwright("run", bank, "--set", "bankCode=1").exits(2);
    edit("accounts.csv", rows -> rows.add(rows.get(rows.size() - 1)));
    rerunEqualsAFullRun();
    assertEquals(2, eventsOf("DUPLICATE_KEY"));
  }

  @Test
  void neitherDamagedMemoryNorEditedOutputIsTrusted() throws IOException {
    for (Path file : Reruns.filesOf(bank.resolve("runs/.memory/job-Rehearsal"))) {
      if (file.getFileName().toString().startsWith("kept")) {
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
      }
    }
    assertEquals(0, rerunEqualsAFullRun());
    Files.delete(bank.resolve("out/posting.csv"));
    assertEquals(200, rerunEqualsAFullRun());
  }

  @Test
  void afterAnEditOfTheMapNoUnchangedFileIsReadAgain() throws IOException {
    replace("bank.source.mw", "STATUS != \"X\"", "STATUS != \"Y\"");
    assertEquals(Set.of(), KeptTablesTest.filesRead(bank));
    Path accounts = bank.resolve("in/accounts.csv");
    FileTime time = Files.getLastModifiedTime(accounts);
    replace("in/accounts.csv", ";EUR;", ";USD;");
    Files.setLastModifiedTime(accounts, time);
    assertEquals(Set.of("accounts.csv"), KeptTablesTest.filesRead(bank));
    assertFalse(Files.readString(bank.resolve("out/account.csv")).contains("EUR"));
    rerunEqualsAFullRun();
  }

  @Test
  void randomEditsLeaveNoDifference() throws IOException {
    Random random = new Random(Long.getLong("mapwright.seed", 11));
    int spared = 0;
    for (int step = 0; step < Integer.getInteger("mapwright.steps", 14); step++) {
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        editAtRandom(random);
      }
      spared += rerunEqualsAFullRun();
    }
    assertTrue(spared > 3 * ROOTS, spared + " spared");
  }

  private void editAtRandom(Random random) throws IOException {
    String table = List.of("customers.csv", "accounts.csv", "postings.csv").get(random.nextInt(3));
    String set =
        List.of("countries.csv", "products.csv", "posting_types.csv").get(random.nextInt(3));
    switch (random.nextInt(8)) {
      case 0 ->
          edit(
              set,
              rows ->
                  rows.replaceAll(
                      row ->
                          random.nextInt(5) > 0
                              ? row
                              : row.replaceFirst(";..", ";Z" + (char) ('A' + random.nextInt(26)))));
      case 1 ->
          edit(
              set,
              rows ->
                  rows.replaceAll(
                      row ->
                          random.nextInt(6) > 0
                              ? row
                              : row.startsWith("_") ? row.substring(1) : "_" + row));
      case 2 -> edit(table, rows -> rows.remove(random.nextInt(rows.size())));
      case 3 ->
          edit(
              table,
              rows -> rows.add(random.nextInt(rows.size()), rows.get(random.nextInt(rows.size()))));
      case 4 -> edit(table, rows -> mixCell(rows, random));
      case 5 -> edit(table, rows -> rows.remove(rows.size() - 1));
      case 6 -> bankCode = "3704004" + random.nextInt(3);
      default -> memory = random.nextInt(4) == 0 ? "256m" : "2g";
    }
  }

  /** Gives a row one of the first cells of another. */
  private static void mixCell(List<String> rows, Random random) {
    int row = random.nextInt(rows.size());
    int cell = random.nextInt(3);
    String[] cells = rows.get(row).split(";", 4);
    cells[cell] = rows.get(random.nextInt(rows.size())).split(";", 4)[cell];
    rows.set(row, String.join(";", cells));
  }
}
