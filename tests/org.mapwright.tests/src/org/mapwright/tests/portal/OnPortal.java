package org.mapwright.tests.portal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.portal.Portal;
import org.mapwright.portal.Settings;
import org.mapwright.portal.access.Passwords;
import org.mapwright.runtime.director.Budget;
import org.mapwright.runtime.value.Values;
import org.mapwright.tests.commands.Invocation;
import org.mapwright.tests.commands.OnStarter;

/** Gives each test a Portal on its own copy of a small project, and its first admin. */
abstract class OnPortal {
  static final Path ROOT = Path.of(System.getProperty("mapwright.root"));
  static final Path CASES = ROOT.resolve("tests/org.mapwright.tests/cases/portal");
  static final int LARGEST_UPLOAD = 100_000;

  final List<Throwable> faults = new CopyOnWriteArrayList<>();
  volatile Duration ahead = Duration.ZERO;
  List<Path> borrowed = List.of();
  Path folder;
  Path project;
  Portal portal;
  String origin;
  Client admin;

  /** What a command gave. */
  record Printed(int status, String text) {}

  @BeforeEach
  final void open(@TempDir Path temporary) throws IOException {
    folder = temporary.toRealPath();
    project = folder.resolve("our bank");
    OnStarter.copyTree(CASES.resolve("project"), project);
    start(null);
    admin = new Client(origin).accept(portal.link(null).orElseThrow(), "ada");
  }

  final Settings settings(String url) {
    Clock clock = ((InstantSource) () -> Instant.now().plus(ahead)).withZone(ZoneOffset.UTC);
    return new Settings(
        project,
        borrowed,
        "127.0.0.1",
        0,
        url,
        LARGEST_UPLOAD,
        Budget.defaults(),
        new Passwords(10),
        clock);
  }

  final void start(String url) {
    portal = new Portal(settings(url), faults::add);
    origin = "http://127.0.0.1:" + portal.port();
  }

  /** Stops the Portal, starts it again, and signs the admin in. */
  final void restart() {
    portal.close();
    start(null);
    admin = new Client(origin);
    admin.signIn("ada", Client.PASSWORD).is(303);
  }

  @AfterEach
  final void close() {
    portal.close();
    if (!faults.isEmpty()) {
      throw new AssertionError("the Portal had a fault", faults.get(0));
    }
  }

  final Client invite(String name, String role, boolean seesData) {
    String link =
        admin
            .post("/people", "name", name, "role", role, seesData ? "sees-data" : "other", "on")
            .find("id=\"link\">([^<]+)<");
    return new Client(origin).accept(link, name);
  }

  /** Runs the job to its end, and returns the run's id. */
  final String run() {
    return admin.submit("/jobs/Trial/start", "then", "run").find("Runs</a> / ([\\w-]+)");
  }

  final String read(String file) throws IOException {
    return Files.readString(project.resolve(file));
  }

  final void write(String file, String text) throws IOException {
    Files.createDirectories(project.resolve(file).getParent());
    Files.writeString(project.resolve(file), text);
  }

  final void append(String file, String text) throws IOException {
    write(file, read(file) + text);
  }

  /** Each sheet of a workbook as its rows, with a bar between cells. The header is the first. */
  final List<List<String>> sheets(Client.Answer workbook) throws IOException {
    return DataFiles.tables(Files.write(folder.resolve("read.xlsx"), workbook.is(200).bytes()))
        .stream()
        .map(
            table -> {
              try (Stream<FoundRow> rows = table.rows()) {
                return Stream.concat(
                        Stream.of(table.columns().stream().map(FoundColumn::name).toList()),
                        rows.map(FoundRow::cells))
                    .map(cells -> cells.stream().map(Values::text).collect(Collectors.joining("|")))
                    .toList();
              }
            })
        .toList();
  }

  static Printed mapwright(Object... arguments) {
    Invocation done = Invocation.mapwright(arguments);
    return new Printed(done.status(), done.out() + done.err());
  }
}
