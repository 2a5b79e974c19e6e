package org.mapwright.workbench.widgets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** Shows lines as a table. Only the rows in sight are built. */
public final class Grid {
  private final Composite frame;
  private final Table table;
  private List<Heading> headings = List.of();
  private List<Line> lines = List.of();

  public Grid(Composite parent) {
    frame = new Composite(parent, SWT.NONE);
    frame.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    frame.setLayout(new FillLayout());
    table = new Table(frame, SWT.FULL_SELECTION | SWT.VIRTUAL);
    table.setHeaderVisible(true);
    table.setLinesVisible(true);
    table.addListener(
        SWT.SetData,
        event -> {
          // GTK also asks for a row that is being removed.
          if (event.index >= 0) {
            fill((TableItem) event.item, lines.get(event.index));
          }
        });
    Tone.onThemeChange(table, table::clearAll);
  }

  public Table control() {
    return table;
  }

  public List<Line> lines() {
    return lines;
  }

  public Optional<Line> selected() {
    return table.getSelectionIndex() < 0
        ? Optional.empty()
        : Optional.of(lines.get(table.getSelectionIndex()));
  }

  public void show(List<Heading> columns, List<Line> next) {
    if (!columns.equals(headings)) {
      setColumns(columns);
    }
    if (!next.equals(lines)) {
      table.setItemCount(Math.min(lines.size(), next.size()));
      lines = next;
      table.setItemCount(next.size());
      table.clearAll();
    }
  }

  private void setColumns(List<Heading> columns) {
    headings = columns;
    table.setItemCount(0);
    lines = List.of();
    Stream.of(table.getColumns()).forEach(TableColumn::dispose);
    TableColumnLayout layout = new TableColumnLayout();
    for (Heading heading : columns) {
      TableColumn column = new TableColumn(table, SWT.NONE);
      column.setText(heading.title());
      layout.setColumnData(column, heading.width());
    }
    frame.setLayout(layout);
    frame.layout(true);
  }

  private static void fill(TableItem item, Line line) {
    item.setText(line.shown());
    item.setImage(Icons.image(line.icon()));
    item.setFont(line.font());
    item.setForeground(Tone.PLAIN.color());
    line.tones().forEach((column, tone) -> item.setForeground(column, tone.color()));
  }
}
