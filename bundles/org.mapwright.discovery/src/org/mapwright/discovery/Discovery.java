package org.mapwright.discovery;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.ddl.Scripts;
import org.mapwright.discovery.inventory.Inventory;

/** The one way to the tables of a file, a folder or a database. */
public final class Discovery {
  private Discovery() {}

  /**
   * @param place the path of a file or a folder, or a JDBC URL
   * @throws Refusal if it cannot be opened
   */
  public static Inventory of(String place) {
    return of(List.of(place), null);
  }

  /**
   * @param encoding of text files without a byte order mark; UTF-8 if null
   */
  public static Inventory of(List<String> places, @Nullable String encoding) {
    return Scripts.read(places.stream().map(Path::of).toList(), encoding);
  }
}
