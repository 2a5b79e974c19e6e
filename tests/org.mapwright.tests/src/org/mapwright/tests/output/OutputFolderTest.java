package org.mapwright.tests.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mapwright.runtime.output.OutputFolder;
import org.mapwright.tests.commands.OnStarter;

/** Output appears atomically, and no command overwrites a file that it did not write. */
class OutputFolderTest extends OnStarter {
  @Test
  void foreignFilesAreKeptAndOurStaleOnesGo() throws IOException {
    write("out/notes.txt", "Mine");
    mapwright("run", project).exits(0);
    edit("target.mw", "sales_order", "purchase");
    mapwright("run", project).exits(0);
    assertEquals("Mine", read("out/notes.txt"));
    assertTrue(Files.exists(out.resolve("purchase.csv")));
    assertFalse(Files.exists(out.resolve("sales_order.csv")));
  }

  @Test
  void aForeignFileOfOurNameIsNotOverwritten() throws IOException {
    write("out/customer.csv", "Mine");
    mapwright("run", project).refuses("customer.csv was not written by Mapwright");
    assertEquals(List.of(out.resolve("customer.csv")), list(out));
    assertEquals("Mine", read("out/customer.csv"));
  }

  @Test
  void aLinkOfOurNameIsNotFollowed() throws IOException {
    Files.createSymbolicLink(
        Files.createDirectory(out).resolve("events.csv"), folder.resolve("elsewhere"));
    mapwright("run", project).refuses("events.csv was not written by Mapwright");
    assertFalse(Files.exists(folder.resolve("elsewhere")));
  }

  @Test
  void anEditedResultIsNotOverwritten() throws IOException {
    mapwright("run", project).exits(0);
    edit("out/customer.csv", "Anna", "Anne");
    Map<String, String> edited = contents(out);
    mapwright("run", project).refuses("customer.csv was changed after Mapwright wrote it");
    assertEquals(edited, contents(out));
  }

  @Test
  void aLargeResultIsRecognisedWhenCopiedAndNotWhenItsEndIsEdited() throws IOException {
    edit(
        "in/orders.csv",
        "1250.50\n",
        IntStream.range(10, 200_000)
            .mapToObj(n -> n + ",00418,01.04.2026,1.00\n")
            .collect(Collectors.joining("", "1250.50\n", "")));
    mapwright("run", project).exits(0);
    assertTrue(Files.size(out.resolve("sales_order.csv")) > 5_000_000);
    write("out/sales_order.csv", read("out/sales_order.csv"));
    mapwright("run", project).exits(0);
    edit("out/sales_order.csv", "199999,C00418,2026-04-01,1.00", "199999,C00418,2026-04-01,2.00");
    mapwright("run", project).refuses("sales_order.csv was changed");
  }

  @Test
  void aFileInPlaceOfTheFolderIsRefused() throws IOException {
    write("out", "Mine");
    mapwright("run", project).refuses("cannot write to " + out);
    assertEquals("Mine", read("out"));
  }

  @Test
  void aFolderInUseIsRefusedUntilItIsFree() {
    try (OutputFolder held = new OutputFolder(out)) {
      mapwright("run", project).refuses("another run is writing to " + out);
      assertTrue(Files.isDirectory(held.work()));
    }
    mapwright("run", project).exits(0);
  }

  /** A commit of seven files moves seven old ones away, and then seven new ones in. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 9, 12, 18})
  void aCommitThatWasBrokenOffIsCompleted(int renamesDone) throws IOException {
    Path whole = folder.resolve("whole");
    mapwright("run", project).exits(0);
    edit("in/orders.csv", "80.00", "81.00");
    mapwright("run", project, "--out", whole).exits(0);

    Path state = out.resolve(".mapwright");
    Path next = Files.createDirectory(state.resolve("next"));
    Path previous = Files.createDirectory(state.resolve("previous"));
    List<String> names =
        Files.readAllLines(
                Files.copy(whole.resolve(".mapwright/files"), state.resolve("next.files")))
            .stream()
            .skip(1)
            .map(line -> line.split(" ")[1])
            .toList();
    List<List<Path>> renames = new ArrayList<>();
    for (String name : names) {
      Files.copy(whole.resolve(name), next.resolve(name));
      renames.add(0, List.of(out.resolve(name), previous.resolve(name)));
      renames.add(List.of(next.resolve(name), out.resolve(name)));
    }
    assertEquals(18, renames.size());
    assertEquals("run.json", names.get(names.size() - 1));
    for (List<Path> rename : renames.subList(0, renamesDone)) {
      Files.move(rename.get(0), rename.get(1));
    }

    // This run fails, so what is there afterwards comes from the commit alone.
    mapwright("run", project, "--set", "unknown=1").refuses("no parameter");
    assertEquals(contents(whole), contents(out));
    assertEquals(List.of(state.resolve("files"), state.resolve("lock")), list(state));
  }
}
