package org.mapwright.discovery.inventory;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a table's rows are. */
public sealed interface Origin {
  /**
   * In a file.
   *
   * @param layout the further clauses of a map's table, such as {@code separator ";"}
   */
  record InFile(
      Path path,
      @Nullable String sheet,
      @Nullable String encoding,
      String layout,
      @Nullable Path schema)
      implements Origin {
    /** For a file that no XSD describes. */
    public InFile(Path path, @Nullable String sheet, @Nullable String encoding, String layout) {
      this(path, sheet, encoding, layout, null);
    }
  }

  /**
   * In a database, or so a script says.
   *
   * @param schema empty if none is named
   */
  record InDatabase(String schema, String table) implements Origin {
    /** As a map names it. */
    public String qualified() {
      return schema.isEmpty() ? quoted(table) : quoted(schema) + "." + quoted(table);
    }

    private static String quoted(String name) {
      return name.matches("[^.\"\\[]*") ? name : '"' + name.replace("\"", "\"\"") + '"';
    }
  }
}
