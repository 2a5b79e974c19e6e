package org.mapwright.language.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.model.Database;
import org.mapwright.model.DatabaseOption;
import org.mapwright.model.DatabaseProperty;
import org.mapwright.runtime.engine.Database.From;
import org.mapwright.runtime.engine.Database.Setting;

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

  private static @Nullable Setting setting(Database database, DatabaseProperty property) {
    for (DatabaseOption option : database.getOptions()) {
      if (option.getProperty() == property) {
        return new Setting(From.valueOf(option.getSupply().name()), option.getText());
      }
    }
    return null;
  }
}
