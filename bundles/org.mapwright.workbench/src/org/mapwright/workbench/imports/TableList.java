package org.mapwright.workbench.imports;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Icons;

/** The tables that were found, each with a check box. */
final class TableList {
  private final Table table;
  private List<DiscoveredTable> tables = List.of();

  TableList(Composite parent, Runnable changed) {
    Composite pane = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pane);
    Composite frame = new Composite(pane, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(frame);
    TableColumnLayout columns = new TableColumnLayout();
    frame.setLayout(columns);
    table = new Table(frame, SWT.CHECK | SWT.BORDER | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    columns.setColumnData(column("Table", SWT.LEFT), new ColumnWeightData(5));
    columns.setColumnData(column("Columns", SWT.RIGHT), new ColumnWeightData(2));
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK) {
            changed.run();
          }
        });
    for (boolean all : List.of(true, false)) {
      Banner.button(
          pane,
          all ? "All" : "None",
          "",
          () -> {
            Stream.of(table.getItems()).forEach(item -> item.setChecked(all));
            changed.run();
          });
    }
  }

  private TableColumn column(String title, int alignment) {
    TableColumn column = new TableColumn(table, alignment);
    column.setText(title);
    return column;
  }

  void show(List<DiscoveredTable> found) {
    tables = found;
    table.removeAll();
    for (DiscoveredTable each : found) {
      TableItem item = new TableItem(table, SWT.NONE);
      item.setText(new String[] {each.name(), String.valueOf(each.columns().size())});
      item.setImage(Icons.image("table"));
      item.setChecked(true);
    }
  }

  List<DiscoveredTable> chosen() {
    return IntStream.range(0, tables.size())
        .filter(i -> table.getItem(i).getChecked())
        .mapToObj(tables::get)
        .toList();
  }
}
