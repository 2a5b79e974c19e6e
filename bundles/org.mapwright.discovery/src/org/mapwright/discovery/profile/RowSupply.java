package org.mapwright.discovery.profile;

import java.util.function.Supplier;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.runtime.source.TableReader;
import org.mapwright.runtime.value.DataType;

/**
 * A table whose rows can be read as text.
 *
 * @param table a column that is {@link #UNDECLARED} gets its type from its cells
 * @param place as a message names it
 */
public record RowSupply(
    DiscoveredTable table, String place, Cells cells, Supplier<TableReader> reader) {
  public static final DataType UNDECLARED = DataType.TEXT.sized(0).optional();

  /** What is known of how the cells are spelled. */
  public enum Cells {
    ANY_TEXT,
    /** A point in a number is a decimal point. */
    DECIMAL_POINT,
    /** The same, and a last cell has the kind that the file gives to each of the others. */
    TYPED
  }
}
