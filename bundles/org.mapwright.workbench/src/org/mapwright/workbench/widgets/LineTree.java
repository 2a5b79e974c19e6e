package org.mapwright.workbench.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;

/** Shows lines as a tree. Branches are filled as they open, and stay open when the lines change. */
public final class LineTree {
  private static final int MOST_OPENED = 300;

  private final Composite frame;
  private final Tree tree;
  private final Map<String, Boolean> toggled = new HashMap<>();
  private List<Line> lines = List.of();
  private List<Heading> headings = List.of();
  private int depth;

  /** {@code open} gets the target of a line on a double click or Enter. */
  public LineTree(Composite parent, Consumer<Object> open) {
    frame = new Composite(parent, SWT.NONE);
    frame.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));
    frame.setLayout(new FillLayout());
    tree = new Tree(frame, SWT.FULL_SELECTION);
    tree.addListener(SWT.Expand, event -> toggle((TreeItem) event.item, true));
    tree.addListener(SWT.Collapse, event -> toggle((TreeItem) event.item, false));
    tree.addListener(
        SWT.DefaultSelection,
        event -> {
          if (event.item instanceof TreeItem item && item.getData() instanceof Line line) {
            if (line.target() == null) {
              toggle(item, !item.getExpanded());
              item.setExpanded(!item.getExpanded());
            } else {
              open.accept(line.target());
            }
          }
        });
    Tone.onThemeChange(tree, this::rebuild);
  }

  public Tree control() {
    return tree;
  }

  public void onSelect(Consumer<Object> listener) {
    tree.addListener(
        SWT.Selection,
        event -> {
          if (event.item != null
              && event.item.getData() instanceof Line line
              && line.target() != null) {
            listener.accept(line.target());
          }
        });
  }

  /** Columns with no titles get no header. */
  public void setColumns(List<Heading> columns) {
    if (columns.equals(headings)) {
      return;
    }
    headings = columns;
    lines = List.of();
    tree.removeAll();
    Stream.of(tree.getColumns()).forEach(TreeColumn::dispose);
    TreeColumnLayout layout = new TreeColumnLayout();
    for (Heading heading : columns) {
      TreeColumn column = new TreeColumn(tree, SWT.NONE);
      column.setText(heading.title());
      layout.setColumnData(column, heading.width());
    }
    tree.setHeaderVisible(columns.stream().anyMatch(heading -> !heading.title().isEmpty()));
    frame.setLayout(layout);
    frame.layout(true);
  }

  /** Opens {@code levels} levels, as far as that does not show too many lines. */
  public void show(List<Line> next, int levels) {
    if (!next.equals(lines)) {
      lines = next;
      depth = levels;
      while (depth > 0 && count(lines, depth) > MOST_OPENED) {
        depth--;
      }
      rebuild();
    }
  }

  private static int count(List<Line> lines, int levels) {
    return lines.size()
        + (levels == 0
            ? 0
            : lines.stream().mapToInt(line -> count(line.children(), levels - 1)).sum());
  }

  private void rebuild() {
    tree.setRedraw(false);
    tree.removeAll();
    // GTK adds at the start in constant time, and at the end in linear time.
    for (int i = lines.size() - 1; i >= 0; i--) {
      fill(new TreeItem(tree, SWT.NONE, 0), lines.get(i));
    }
    reopen(tree.getItems(), depth);
    tree.setRedraw(true);
  }

  private void reopen(TreeItem[] items, int levels) {
    for (TreeItem item : items) {
      if (item.getItemCount() > 0 && toggled.getOrDefault(path(item), levels > 0)) {
        fillBranch(item);
        item.setExpanded(true);
        reopen(item.getItems(), levels - 1);
      }
    }
  }

  private static void fill(TreeItem item, Line line) {
    item.setData(line);
    item.setText(line.shown());
    item.setImage(Icons.image(line.icon()));
    item.setFont(0, line.font());
    item.setForeground(Tone.PLAIN.color());
    line.tones().forEach((column, tone) -> item.setForeground(column, tone.color()));
    if (!line.children().isEmpty()) {
      new TreeItem(item, SWT.NONE);
    }
  }

  private void toggle(TreeItem item, boolean open) {
    toggled.put(path(item), open);
    fillBranch(item);
  }

  private static void fillBranch(TreeItem item) {
    if (item.getItemCount() == 1 && item.getItem(0).getData() == null) {
      TreeItem placeholder = item.getItem(0);
      List<Line> children = ((Line) item.getData()).children();
      for (int i = children.size() - 1; i >= 0; i--) {
        fill(new TreeItem(item, SWT.NONE, 0), children.get(i));
      }
      placeholder.dispose();
    }
  }

  private static String path(TreeItem item) {
    return (item.getParentItem() == null ? "" : path(item.getParentItem())) + "\n" + item.getText();
  }
}
