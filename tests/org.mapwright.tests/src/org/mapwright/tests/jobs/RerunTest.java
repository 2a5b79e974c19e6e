package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.tests.commands.Invocation;

/** Edits a copy of the bank, and holds each rerun to a full run that remembers nothing. */
class RerunTest {
  private static final Pattern SPARED = Pattern.compile("The rerun took ([\\d,]+) root objects");
  private static final int ROOTS = 600;

  @TempDir private Path folder;
  private Path bank;
  private String bankCode = "37040044";
  private String memory = "2g";

  @BeforeEach
  void copyTheBank() throws IOException {
    bank = folder.resolve("bank");
    copy(Invocation.ROOT.resolve("examples/bank"), bank);
    replace("bank.target.mw", "constant bankCode", "parameter bankCode");
    run(bank);
  }

  private static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.resolve("in"));
    for (String part : List.of("", "in")) {
      for (Path file : filesOf(from.resolve(part))) {
        Files.copy(file, to.resolve(part).resolve(file.getFileName()));
      }
    }
  }

  private static List<Path> filesOf(Path place) throws IOException {
    try (Stream<Path> all = Files.list(place)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    }
  }

  private Invocation run(Path project, Object... more) {
    Stream<Object> usual =
        Stream.of("run", project, "--set", "bankCode=" + bankCode, "--memory", memory);
    Invocation run = Invocation.mapwright(Stream.concat(usual, Stream.of(more)).toArray());
    assertTrue(run.status() < 2, run.err());
    return run;
  }

  /** Returns how many roots the rerun did not map. */
  private int rerunEqualsAFullRun() throws IOException {
    Invocation rerun = run(bank, "--rerun");
    Path fresh = Files.createTempDirectory(folder, "fresh");
    copy(bank, fresh);
    assertEquals(run(fresh).status(), rerun.status());
    assertEquals(output(fresh), output(bank));
    Matcher spared = SPARED.matcher(rerun.out());
    return spared.find() ? Integer.parseInt(spared.group(1).replace(",", "")) : 0;
  }

  private static Map<String, String> output(Path project) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : filesOf(project.resolve("out"))) {
      texts.put(file.getFileName().toString(), Files.readString(file));
    }
    return texts;
  }

  private void replace(String file, String old, String text) throws IOException {
    String before = Files.readString(bank.resolve(file));
    assertTrue(before.contains(old), old);
    Files.writeString(bank.resolve(file), before.replace(old, text));
  }

  private void edit(String file, Consumer<List<String>> change) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(bank.resolve("in").resolve(file)));
    change.accept(lines.subList(1, lines.size()));
    Files.write(bank.resolve("in").resolve(file), lines);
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
  void neitherDamagedMemoryNorEditedOutputIsTrusted() throws IOException {
    for (Path file : filesOf(bank.resolve("runs/.memory/job-Rehearsal"))) {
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
      case 3 -> edit(table, rows -> rows.add(rows.get(random.nextInt(rows.size()))));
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
