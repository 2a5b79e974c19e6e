package org.mapwright.language.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Database;
import org.mapwright.model.DatabaseOption;
import org.mapwright.model.DatabaseProperty;
import org.mapwright.model.Destination;
import org.mapwright.model.Route;
import org.mapwright.model.Structure;
import org.mapwright.runtime.engine.Database.From;
import org.mapwright.runtime.engine.Database.Setting;
import org.mapwright.runtime.engine.Target;

/** Turns the declaration of a database into what connectors take. */
public final class Databases {
  private Databases() {}

  public static org.mapwright.runtime.engine.Database of(Database database) {
    return new org.mapwright.runtime.engine.Database(
        database.getName(),
        Objects.requireNonNullElse(
            setting(database, DatabaseProperty.URL), new Setting(From.TEXT, "")),
        setting(database, DatabaseProperty.USER),
        setting(database, DatabaseProperty.PASSWORD),
        setting(database, DatabaseProperty.SCHEMA));
  }

  /** How each of a target's structures that go to the destination gets there. */
  public static List<Target.Route> routes(Destination destination, List<Structure> structures) {
    List<Target.Route> routes = new ArrayList<>();
    for (Structure structure : structures) {
      String name = structure.getName();
      Optional<Route> listed =
          destination.getRoutes().stream()
              .filter(route -> name.equals(route.getStructure().getName()))
              .findFirst();
      if (listed.isPresent() || destination.isOthers() || destination.getRoutes().isEmpty()) {
        routes.add(
            new Target.Route(
                name,
                listed.map(Route::getAlias).orElse(name),
                listed.filter(Route::isProcedure).isPresent()));
      }
    }
    return routes;
  }

  private static @Nullable Setting setting(Database database, DatabaseProperty property) {
    for (DatabaseOption option : database.getOptions()) {
      if (option.getProperty() == property) {
        return new Setting(From.valueOf(option.getSupply().name()), option.getText());
      }
    }
    return null;
  }
}
