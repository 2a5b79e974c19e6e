package org.mapwright.language.ide.views;

/**
 * A row of a mapping table.
 *
 * @param section the index among the table's sections
 */
public record FieldAddress(Address object, int section, String field) {}
