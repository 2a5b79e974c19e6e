package org.mapwright.discovery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.connectors.jdbc.DatabaseSession;
import org.mapwright.connectors.jdbc.JdbcTables;
import org.mapwright.discovery.cobol.Copybook;
import org.mapwright.discovery.ddl.LiveDatabase;
import org.mapwright.discovery.ddl.Scripts;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.discovery.profile.RowSupply;
import org.mapwright.discovery.xsd.XmlTables;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;

/** The one way to the tables of files, folders and databases. */
public final class Discovery {
  private final List<String> places;
  private final Inputs inputs;
  private final @Nullable String encoding;
  private final TableChoice choice;
  private final List<Notice> notices;
  private @Nullable Path copybook;

  /**
   * @param places paths of files and folders, and JDBC URLs
   * @param encoding of text files without a byte order mark; UTF-8 if null
   * @param tables the names of those that are wanted, which may have a {@code *}; none for all
   * @throws Refusal if a place does not exist
   */
  public Discovery(List<String> places, @Nullable String encoding, List<String> tables) {
    this.places = places.stream().map(Secrets::withoutPasswords).toList();
    this.inputs = new Inputs(places);
    this.encoding = encoding;
    this.choice = new TableChoice(tables);
    this.notices = new ArrayList<>(inputs.notices());
  }

  /** Takes the data files for fixed-width records of this copybook, which is in UTF-8. */
  public Discovery laidOutBy(Path file) {
    copybook = file;
    return this;
  }

  /** The tables of a file, a folder or a JDBC URL. */
  public static Inventory of(String place) {
    return sampled(place, Long.MAX_VALUE);
  }

  /** The same, with the types that the first rows of data files suggest. */
  public static Inventory sampled(String place, long rows) {
    return new Discovery(List.of(place), null, List.of()).inventory(rows);
  }

  /** The tables and views of a database that is open. No rows are read. */
  public static Inventory of(DatabaseSession session) {
    return LiveDatabase.read(session, (table, isView) -> true);
  }

  public static boolean isUrl(String place) {
    return place.regionMatches(true, 0, "jdbc:", 0, 5);
  }

  /** Whether the places say how files are read, and not what a system takes. */
  public boolean describesFiles() {
    return !inputs.files(InputKind.DATA).isEmpty() || !inputs.files(InputKind.COPYBOOK).isEmpty();
  }

  /**
   * @param mostRows of each data file that the types are inferred from
   * @throws Refusal if there is no table at all
   */
  public Inventory inventory(long mostRows) {
    return inventory(supplies -> Profile.of(supplies, notices, mostRows));
  }

  /**
   * The same, without the search for references between data files, which is slow if they are wide.
   */
  public Inventory columns(long mostRows) {
    return inventory(supplies -> Profile.unlinked(supplies, notices, mostRows));
  }

  private Inventory inventory(Function<List<RowSupply>, Profile> scan) {
    List<Inventory> parts = new ArrayList<>();
    List<Path> scripts = inputs.files(InputKind.SCRIPT);
    attempt(
        scripts.isEmpty() ? List.<List<Path>>of() : List.of(scripts),
        all -> parts.add(Scripts.read(all, encoding)));
    attempt(inputs.files(InputKind.SCHEMA), file -> parts.add(XmlTables.read(file)));
    attempt(inputs.files(InputKind.COPYBOOK), file -> parts.add(Copybook.read(file, encoding)));
    attempt(inputs.urls(), url -> parts.add(DatabaseSupplies.inventory(url, choice)));
    parts.add(scan.apply(fileSupplies()).inventory());
    Inventory all = Inventory.join(parts);
    List<DiscoveredTable> chosen = all.tables().stream().filter(choice::takes).toList();
    requireTables(chosen, all.notices());
    return new Inventory(chosen, all.notices());
  }

  /** Reads all rows of the data files and databases. */
  public Profile profile() {
    requireRows();
    List<RowSupply> supplies = new ArrayList<>(fileSupplies());
    try (JdbcTables rows = new JdbcTables(null)) {
      attempt(
          inputs.urls(),
          url -> {
            Inventory database = DatabaseSupplies.inventory(url, choice);
            notices.addAll(database.notices());
            database.tables().forEach(table -> supplies.add(DatabaseSupplies.of(url, table, rows)));
          });
      Profile profile = Profile.of(supplies, notices, Long.MAX_VALUE);
      requireTables(profile.tables(), profile.notices());
      return profile;
    }
  }

  /**
   * The tables of the data files, to read their rows from. {@link #notices} names the files that
   * have none.
   */
  public List<FoundTable> files() {
    requireRows();
    List<FoundTable> tables =
        foundTables().stream().filter(table -> choice.takes(table.name())).toList();
    requireTables(tables, notices);
    return tables;
  }

  public List<Notice> notices() {
    return List.copyOf(notices);
  }

  private List<FoundTable> foundTables() {
    List<FoundTable> tables = new ArrayList<>();
    attempt(
        inputs.files(InputKind.DATA),
        file ->
            tables.addAll(
                copybook == null
                    ? DataFiles.tables(file, encoding)
                    : Copybook.tables(copybook, file, encoding, notices::add)));
    return tables;
  }

  private List<RowSupply> fileSupplies() {
    return FileSupplies.of(foundTables()).stream()
        .filter(supply -> choice.takes(supply.table()))
        .toList();
  }

  /** One input that cannot be read does not keep the others from being read. */
  private <T> void attempt(List<T> all, Consumer<T> work) {
    for (T each : all) {
      try {
        work.accept(each);
      } catch (Refusal e) {
        notices.add(Notice.gap(String.valueOf(e.getMessage())));
      }
    }
  }

  private void requireRows() {
    Stream.of(InputKind.SCRIPT, InputKind.SCHEMA, InputKind.COPYBOOK)
        .flatMap(kind -> inputs.files(kind).stream())
        .findFirst()
        .ifPresent(
            file -> {
              throw new Refusal(
                  file
                      + " describes tables, and has no rows to read; "
                      + (InputKind.of(file) == InputKind.COPYBOOK
                          ? "name it with --copybook"
                          : "`mapwright import` takes it"));
            });
  }

  private void requireTables(List<?> tables, List<Notice> reasons) {
    choice.requireAllFound(reasons);
    if (tables.isEmpty()) {
      String none = "no table is found in " + String.join(", ", places);
      boolean explained = reasons.stream().anyMatch(Notice::isGap);
      throw new Refusal(
          Stream.concat(
                  explained ? Stream.of() : Stream.of(none), reasons.stream().map(Notice::message))
              .collect(Collectors.joining("\n")));
    }
  }
}
