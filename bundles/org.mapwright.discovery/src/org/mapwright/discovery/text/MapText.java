package org.mapwright.discovery.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Inventory;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.language.Words;
import org.mapwright.runtime.engine.Database;
import org.mapwright.runtime.value.Secrets;

/** Writes an inventory as whole maps, which pass the model checks as they are. */
public final class MapText {
  /** What a generated class can hold. */
  private static final int MOST_COLUMNS = 4000;

  private final List<DiscoveredTable> tables = new ArrayList<>();
  private final List<Notice> notices;

  public MapText(Inventory inventory) {
    notices = new ArrayList<>(inventory.notices());
    for (DiscoveredTable table : inventory.tables()) {
      if (table.columns().size() > MOST_COLUMNS) {
        notices.add(
            Notice.gap(
                "table "
                    + table.name()
                    + " has "
                    + table.columns().size()
                    + " columns, and a map allows "
                    + MOST_COLUMNS));
      } else {
        tables.add(table);
      }
    }
  }

  /** Those of the inventory, and one for each table that a map cannot hold. */
  public List<Notice> notices() {
    return List.copyOf(notices);
  }

  /**
   * @param withObjects whether to propose business objects that deliver the structures
   */
  public String targetMap(String name, boolean withObjects) {
    StructureText structures = new StructureText(tables);
    Block body = new Block();
    tables.forEach(table -> body.gap().add(structures.block(table)));
    if (withObjects) {
      new ObjectText(structures, new Ownership(tables, structures))
          .roots()
          .forEach(object -> body.gap().add(object));
    }
    return heading().braces("target map " + spelled(name), body).toString();
  }

  /**
   * @param declaresTarget whether to add an empty block of the Target Map, so that the text stands
   *     alone
   * @param input the folder from which files are named
   * @param url that of the tables' database; null if they come as files
   */
  public String sourceMap(
      String name, String target, boolean declaresTarget, Path input, @Nullable String url) {
    String database = url == null ? null : MapNames.ofFile(name + "Database");
    TableText text = new TableText(tables, input, database);
    Block body = new Block();
    tables.forEach(table -> body.gap().add(text.block(table)));
    Block all = heading();
    if (url != null && database != null) {
      all.braces("database " + Words.spell(database), options(url)).gap();
    }
    all.braces("source map " + spelled(name) + " for " + spelled(target), body);
    if (declaresTarget) {
      all.gap()
          .comment("Stands in until there is a Target Map.")
          .braces("target map " + spelled(target), new Block());
    }
    return all.toString();
  }

  /** A map holds no secret, so a URL with a password has to come from the environment. */
  private static Block options(String url) {
    Block options =
        new Block()
            .line(
                Secrets.holdsPassword(url)
                    ? "url env \"MAPWRIGHT_URL\""
                    : "url " + Words.quote(url));
    Database database = Database.at(url);
    Optional.ofNullable(database.user()).ifPresent(user -> options.line("user " + supplied(user)));
    Optional.ofNullable(database.password())
        .ifPresent(password -> options.line("password " + supplied(password)));
    return options;
  }

  private static String supplied(Database.Setting setting) {
    return setting.from().name().toLowerCase(Locale.ROOT) + " " + Words.quote(setting.text());
  }

  private static String spelled(String map) {
    return Words.spell(MapNames.ofFile(map));
  }

  private Block heading() {
    Block heading = new Block();
    notices.stream()
        .filter(Notice::isGap)
        .forEach(gap -> heading.comment(Block.sentence(gap.toString())));
    return heading.gap();
  }
}
