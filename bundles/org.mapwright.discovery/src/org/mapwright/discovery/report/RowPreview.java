package org.mapwright.discovery.report;

import com.google.gson.JsonObject;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.discovery.FileSupplies;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.discovery.profile.Profile;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/** Prints the rows of a file as they are read, one JSON object a line. */
public final class RowPreview {
  private static final int LONGEST_ORIGINAL = 1000;

  private final FoundTable table;
  private final List<DiscoveredColumn> columns;

  /**
   * @param columns with the types that cells are read as; none to leave all cells text
   */
  private RowPreview(FoundTable table, List<DiscoveredColumn> columns) {
    this.table = table;
    this.columns = columns;
  }

  public static RowPreview asText(FoundTable table) {
    return new RowPreview(table, List.of());
  }

  /**
   * Cells have the type that the file gives them, or else the one that all rows of their column
   * suggest.
   */
  public static RowPreview typed(FoundTable table) {
    Profile profile = Profile.unlinked(FileSupplies.of(List.of(table)), List.of(), Long.MAX_VALUE);
    if (profile.tables().isEmpty()) {
      throw new Refusal(profile.notices().get(0).message());
    }
    return new RowPreview(table, profile.tables().get(0).table().columns());
  }

  /**
   * @param lines returns false once nobody reads them any more
   */
  public void print(long mostRows, Predicate<String> lines, Consumer<Notice> unreadable) {
    try (Stream<FoundRow> rows = table.rows()) {
      boolean wanted = true;
      for (Iterator<FoundRow> each = rows.limit(mostRows).iterator(); wanted && each.hasNext(); ) {
        FoundRow row = each.next();
        if (row.problem() == null) {
          wanted = lines.test(json(row));
        } else {
          String original = Wording.value(String.valueOf(row.original()), LONGEST_ORIGINAL);
          unreadable.accept(
              Notice.gap(
                  FileSupplies.place(table)
                      + ":"
                      + row.number()
                      + ": "
                      + row.problem()
                      + ": "
                      + original));
        }
      }
    }
  }

  private String json(FoundRow row) {
    JsonObject json = new JsonObject();
    for (int i = 0; i < table.columns().size(); i++) {
      json.add(table.columns().get(i).name(), ProfileJson.value(value(row, i)));
    }
    return json.toString();
  }

  private @Nullable Object value(FoundRow row, int cell) {
    String text = row.cells().get(cell);
    if (text == null || columns.isEmpty()) {
      return text;
    }
    Kind own = row.kind(cell);
    boolean typed = own != null && own != Kind.TEXT;
    Kind kind = own != null && typed ? own : columns.get(cell).type().kind();
    try {
      return kind == Kind.TEXT
          ? text
          : Format.of(kind, typed ? Format.STANDARD : columns.get(cell).format()).read(text);
    } catch (Failure beyondItsType) {
      return text;
    }
  }
}
