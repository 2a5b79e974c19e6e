package org.mapwright.discovery.inventory;

import java.util.List;

/**
 * A reference from some columns to as many of another table.
 *
 * @param table the name of a table of the same inventory, or of one that is not in it
 * @param referenced empty if they are not known
 * @param owned whether a row goes when the one that it refers to goes
 */
public record ForeignKey(
    List<String> columns, String table, List<String> referenced, boolean owned) {}
