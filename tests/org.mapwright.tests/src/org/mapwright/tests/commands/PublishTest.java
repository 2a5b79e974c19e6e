package org.mapwright.tests.commands;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.mapwright.tests.commands.Invocation.mapwright;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishTest extends OnStarter {
  private static final String PUBLISHED = "published/NewSystem.mw";

  /** A project with the starter's Source Map, and only the published part of its Target Map. */
  private Path dependant() throws IOException {
    mapwright("publish", project).exits(0);
    Path other = Files.createDirectory(folder.resolve("other"));
    for (String file : List.of(PUBLISHED, "source.mw", "jobs.mw")) {
      Files.copy(project.resolve(file), other.resolve(Path.of(file).getFileName()));
    }
    return other;
  }

  @Test
  void checkFailsUntilTheRequirementsArePublished() throws IOException {
    mapwright("publish", project, "--check").exits(1).prints("is out of date");
    assertFalse(Files.exists(project.resolve("published")));
    mapwright("publish", project).exits(0).prints("NewSystem is published for the first time.");
    edit("target.mw", "trim(name)", "upper(name)");
    mapwright("publish", project, "--check").exits(0).prints("same requirements", "is up to date");

    String before = read(PUBLISHED);
    edit("target.mw", "external name: text(80)", "external name: text(70)");
    mapwright("publish", project, "--check").exits(1).prints("has changed", "is out of date");
    assertEquals(before, read(PUBLISHED));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          external extra: text         |                               | removed field Customer.extra | its assignments must go
                                       | external extra: date          | added field Customer.extra: date | each export of Customer must assign it
          external extra: text         | external extra: date          | changed field Customer.extra from text to date | its assignments must give date
          external extra: text?        | external extra: text          | changed field Customer.extra from text? to text | its assignments can no longer be null
          external extra: text(9)      | external extra: text(8)       | changed field Customer.extra from text(9) to text(8) | values that fitted may now reject their objects
          external extra: text(8)      | external extra: text(9)       | changed field Customer.extra from text(8) to text(9) |
          external extra: text         | external extra: text?         | changed field Customer.extra from text to text? |
          external extra: text         | key external extra: text      | Customer.extra is now part of the key |
          key external extra: text     | external extra: text          | Customer.extra is no longer part of the key | objects that differed only in it are now duplicates
                                       | child Note { external n: text } | added object Customer.Note | a Source Map must export it
          child Note { external n: text } |                            | removed object Customer.Note | its exports must go
          """)
  void aChangeOfAnObjectIsListedWithWhatItBreaks(
      String before, String after, String change, String breaks) throws IOException {
    assertListed("    let id", before, after, change, breaks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                 | parameter day: date   | added parameter day | each run must set it
                                 | parameter day: date?  | added parameter day |
                                 | parameter n: integer = 1 | added parameter n |
          parameter day: date    |                       | removed parameter day | jobs can no longer set it
          parameter day: date    | parameter day: text   | changed parameter day from date to text | jobs may need to set another value
                                 | total n = count(*) from customer | added control total n | each job needs a Source Map with its side of it
          total n = count(*) from customer |             | removed control total n | Source Maps must drop their side of it
          total n = count(*) from customer | total n = count(*) from customer by country | changed the groups of control total n | Source Maps must group their side alike
          """)
  void aChangeOfTheMapIsListedWithWhatItBreaks(
      String before, String after, String change, String breaks) throws IOException {
    assertListed("  lookup rule", before, after, change, breaks);
  }

  private void assertListed(String place, String before, String after, String change, String breaks)
      throws IOException {
    String original = read("target.mw");
    edit("target.mw", place, Objects.toString(before, "") + "\n" + place);
    mapwright("publish", project).exits(0);
    write("target.mw", original.replace(place, Objects.toString(after, "") + "\n" + place));
    assertEquals(
        "NewSystem has changed:\n  "
            + change
            + (breaks == null ? "" : "\n    breaks: " + breaks)
            + "\n"
            + project.resolve(PUBLISHED)
            + " is written.\n",
        mapwright("publish", project).exits(0).out());
  }

  @Test
  void anotherProjectChecksAloneAndRunsWithTheTargetMap() throws IOException {
    Path other = dependant();
    mapwright("check", other).exits(0);
    mapwright("run", other).refuses("--with DIR");
    mapwright("run", other, "--with", project, "--in", project.resolve("in")).exits(0);
    mapwright("run", project).exits(0);
    Map<String, String> borrowed = contents(other.resolve("out"));
    // The logs name the Target Map's file by its way from the project.
    borrowed.replaceAll((name, text) -> text.replace("../" + project.getFileName() + "/", ""));
    assertEquals(contents(out), borrowed);
  }

  @Test
  void againstShowsWhatBreaksInAnotherProject() throws IOException {
    Path other = dependant();
    mapwright("publish", project, "--against", other).exits(0).prints("0 errors, 0 warnings");
    edit("target.mw", "    let id", "    external born: date\n    let id");
    Map<String, String> before = contents(other);
    mapwright("publish", project, "--against", other)
        .exits(1)
        .prints("1 error", other.resolve("source.mw") + ":", "error[unexported-field]", "born");
    assertEquals(before, contents(other));
  }

  @Test
  void againstNeedsAProjectThatBuildsOnOneOfTheMaps() throws IOException {
    Path other = dependant();
    write("second.mw", "target map Second { object Thing { key external id: text } }");
    mapwright("publish", project, "--against", other).exits(0).prints("Second is published");
    Path unrelated = folder.resolve("unrelated");
    mapwright("init", unrelated).exits(0);
    mapwright("publish", project, "--against", unrelated).refuses("does not build on");
  }

  @Test
  void aForeignFileIsNotOverwritten() throws IOException {
    Path file = Files.writeString(folder.resolve("NewSystem.mw"), read("target.mw"));
    mapwright("publish", project, "--out", folder).refuses(file.toString(), "is not overwritten");
    assertEquals(read("target.mw"), Files.readString(file));
  }
}
