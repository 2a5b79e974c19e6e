package org.mapwright.language.ide.views;

import java.util.List;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.ColumnRole;

/**
 * A value set as a grid.
 *
 * @param span its name
 * @param editable whether its rows are written in the map, with no syntax error
 * @param rows the cells without quotes; empty for null
 */
public record ValueSetGrid(
    Address address,
    Span span,
    boolean editable,
    List<ValueSetGrid.Heading> columns,
    List<List<String>> rows) {
  /** One column. */
  public record Heading(String name, String type, ColumnRole role) {}
}
