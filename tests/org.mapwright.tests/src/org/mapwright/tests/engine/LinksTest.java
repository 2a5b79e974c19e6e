package org.mapwright.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.project.Project;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.Director;
import org.mapwright.runtime.director.Progress;
import org.mapwright.runtime.director.RunRequest;

/** Children find their roots through an index or through the database, with one result. */
class LinksTest {
  private static final int OWNERS = 3000;
  private static final int ENTRIES = 250_000;

  /** A root's integer and a child's decimal are joined by the database; like kinds by the index. */
  private static String map(String childKey) {
    return """
        target map T {
          structure owner { key id: integer  entries: integer }
          structure entry { owner: integer  number: integer  unique serial: integer? }
          object Owner {
            key external id: integer
            deliver owner { id = id  entries = count(Entry) }
            child Entry {
              external number: integer
              external serial: integer?
              deliver entry { owner = parent.id  number = number  serial = serial }
            }
          }
        }
        source map S for T {
          table owners from "owners.csv" { ID: integer  LINK: integer? }
          table entries from "entries.csv" { NUMBER: integer  LINK: %s?  SERIAL: integer? }
          export Owner from owners {
            id = ID
            export Entry from entries on LINK = parent.LINK shared orphans ignore { number = NUMBER  serial = SERIAL }
          }
        }
        job J { run S  tolerate 100%% rejected }
        """
        .formatted(childKey);
  }

  @Test
  void bothWaysGiveEachRootJustItsRowsAndFindEachDuplicate(@TempDir Path folder)
      throws IOException {
    // Owners 1 and 2 share a link, owner 3 has none, and most entries belong to the first owners.
    StringBuilder owners = new StringBuilder("ID,LINK\n1,1\n2,1\n3,\n");
    IntStream.rangeClosed(4, OWNERS)
        .forEach(id -> owners.append(id).append(',').append(id).append('\n'));
    StringBuilder entries = new StringBuilder("NUMBER,LINK,SERIAL\n");
    List<List<String>> byOwner =
        Stream.<List<String>>generate(ArrayList::new).limit(OWNERS + 100).toList();
    SplittableRandom random = new SplittableRandom(5);
    for (int number = 1; number <= ENTRIES; number++) {
      int link = (int) (Math.pow(random.nextDouble(), 6) * byOwner.size());
      String serial =
          link == 1 ? "" : Long.toString(number % 2 == 0 ? number : 8_388_608L * number);
      entries
          .append(number)
          .append(',')
          .append(link == 0 ? "" : link)
          .append(',')
          .append(serial)
          .append('\n');
      byOwner.get(link).add(number + "," + serial);
    }
    // Twins within one root and across two, as small and as large numbers.
    entries.append("0,10,7\n0,10,7\n0,11,9\n0,2999,9\n0,12,-1\n0,13,-1\n");
    List<String> expected = new ArrayList<>(List.of("owner,number,serial"));
    for (int id :
        IntStream.rangeClosed(1, OWNERS)
            .filter(id -> !Set.of(3, 10, 11, 12, 13, 2999).contains(id))
            .toArray()) {
      byOwner.get(id == 2 ? 1 : id).forEach(entry -> expected.add(id + "," + entry));
    }

    for (String childKey : List.of("integer", "decimal(9, 0)")) {
      Ran.write(
          folder,
          Map.of(
              "map.mw",
              map(childKey),
              "in/owners.csv",
              owners.toString(),
              "in/entries.csv",
              entries.toString()));
      Project project = Project.open(folder);
      RunRequest request =
          new RunRequest(
              project.engine().jobs().get(0),
              List.of(folder),
              null,
              null,
              null,
              Map.of(),
              new Budget(3, Budget.LEAST_MEMORY));

      assertTrue(
          new Director(request, StandardConnectors.create(), Progress.NONE).run().passed(),
          childKey);
      assertTrue(expected.equals(Files.readAllLines(folder.resolve("out/entry.csv"))), childKey);
      assertEquals(
          6,
          Files.readAllLines(folder.resolve("out/events.csv")).stream()
              .filter(line -> line.startsWith("DUPLICATE_KEY"))
              .count());
    }
  }
}
