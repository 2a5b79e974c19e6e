package org.mapwright.workbench.views;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.LineTree;

/** The content of a view that is one tree, whose lines lead into the maps. */
abstract class TreeContent implements ModelView.Content {
  final LineTree tree;

  TreeContent(Composite parent, Heading... columns) {
    tree = new LineTree(parent, Navigation::open);
    tree.setColumns(List.of(columns));
  }

  @Override
  public Tree control() {
    return tree.control();
  }

  @Override
  public void clear() {
    tree.show(List.of(), 0);
  }
}
