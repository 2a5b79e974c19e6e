package org.mapwright.tests.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.project.Project;
import org.mapwright.project.runs.JobRun;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.director.RunRequest;
import org.mapwright.tests.commands.Invocation;

/** Tables whose rows are not numbered by their lines are kept too, with their files and lines. */
class KeptTablesTest {
  private static final String MAPS =
      """
      target map T {
        structure head { key id: integer  n: integer }
        structure item { id: integer  n: integer }
        object Head {
          key external id: integer
          external n: integer
          deliver head { id = id  n = n }
          child Item {
            external n: integer
            deliver item { id = parent.id  n = n }
          }
        }
      }
      source map S for T {
        table parts from "part*.csv" { id: integer  n: integer }
        table items from "items.xml" path "/items/item" { id: integer  n: integer  note: text? }
        table more from "more.json" { id: integer  n: integer }
        table sold from descriptors "descriptors" { id: integer  n: integer }
        export Head from parts {
          id = id  n = n
          export Item from items on items.id = parts.id { n = n }
        }
        export Head from more { id = id  n = n }
        export Head from sold { id = id  n = n }
      }
      job J { run S }
      """;

  @TempDir private Path project;

  @BeforeEach
  void runOnce() throws IOException {
    write("maps.mw", MAPS);
    write("in/part1.csv", "id,n\n1,1\n2,x\n");
    write("in/part2.csv", "id,n\n3,3\n\n4,y\n");
    write(
        "in/items.xml",
        "<items>\n\n<item><id>3</id><n>1</n><note>a</note></item>\n\n\n<item><id>1</id><n>z</n></item></items>");
    write("in/more.json", "[\n\n{\"id\": 5, \"n\": 5},\n\n\n{\"id\": 6, \"n\": \"w\"}]");
    write("in/a.csv", "k,v,u\n7,7,70\n");
    write("in/b.csv", "k,v,u\n8,8,80\n9,q,90\n");
    write("descriptors/a.xml", descriptor("a.csv", "v"));
    write("descriptors/b.xml", descriptor("b.csv", "v"));
    assertEquals(4, filesRead(project).size());
  }

  private static String descriptor(String file, String column) {
    return "<source file='%s'><field source='k' target='id'/><field source='%s' target='n'/></source>"
        .formatted(file, column);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    Files.writeString(project.resolve(name), text);
  }

  private void replace(String name, String old, String text) throws IOException {
    write(name, Files.readString(project.resolve(name)).replace(old, text));
  }

  /** Runs the project's job. */
  static Set<String> filesRead(Path folder) {
    Project project = Project.open(folder);
    Set<String> read = new TreeSet<>();
    JobRun.run(
        project,
        new RunRequest(
            project.job(null), List.of(folder), null, null, null, Map.of(), Budget.defaults()),
        "test",
        (phase, done) ->
            Stream.of(phase)
                .filter(text -> text.startsWith("Reading "))
                .forEach(text -> read.add(text.substring(8))));
    return read;
  }

  private String output() throws IOException {
    StringBuilder all = new StringBuilder();
    for (String file : List.of("events.csv", "head.csv", "item.csv")) {
      all.append(Files.readString(project.resolve("out").resolve(file)));
    }
    return all.toString();
  }

  /** Only these are read, and neither that run nor a rerun differs from one with no memory. */
  private void reads(String... files) throws IOException {
    assertEquals(Set.of(files), filesRead(project));
    String kept = output();
    Invocation.mapwright("run", project, "--rerun").exits(1);
    assertEquals(kept, output());
    Files.delete(project.resolve("runs/.memory/job-J/index"));
    assertEquals(4, filesRead(project).size());
    assertEquals(kept, output());
  }

  @Test
  void eventsOfKeptRowsNameTheirFilesAndLines() throws IOException {
    assertEquals(Set.of(), filesRead(project));
    replace("maps.mw", "id = parent.id", "id = parent.id + 1");
    assertEquals(Set.of(), filesRead(project));
    for (String place :
        List.of("part1.csv,3", "part2.csv,4", "items.xml,6", "more.json,6", "b.csv,3")) {
      assertTrue(output().contains(place), place + " is not in " + output());
    }
    reads();
  }

  @Test
  void aFileThatComesGoesChangesOrIsRenamedIsAChange() throws IOException {
    write("in/part0.csv", "id,n\n10,v\n");
    reads("part*.csv");
    Files.move(project.resolve("in/part2.csv"), project.resolve("in/part3.csv"));
    reads("part*.csv");
    Files.delete(project.resolve("in/part1.csv"));
    replace("in/items.xml", "<items>", "<items>\n");
    reads("part*.csv", "items.xml");
  }

  @Test
  void aChangedDescriptorOrDeclarationIsAChange() throws IOException {
    write("descriptors/b.xml", descriptor("b.csv", "u"));
    replace("maps.mw", "path \"/items/item\"", "path \"item\"");
    reads("descriptors", "items.xml");
  }

  @Test
  void aTableThatShowsDriftOnlyWhenItIsReadIsReadEachTime() throws IOException {
    replace("in/items.xml", "<note>a</note>", "");
    filesRead(project);
    assertEquals(Set.of("items.xml"), filesRead(project));
  }

  @Test
  void damagedPlacesAreNotTrusted() throws IOException {
    String before = output();
    try (Stream<Path> files = Files.list(project.resolve("runs/.memory/job-J"))) {
      // The places of the two rows of each document.
      for (Path file : files.filter(each -> each.toFile().length() == 2 * Long.BYTES).toList()) {
        Files.write(file, new byte[2 * Long.BYTES]);
      }
    }
    assertEquals(Set.of("items.xml", "more.json"), filesRead(project));
    assertEquals(before, output());
  }
}
