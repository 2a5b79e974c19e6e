package org.mapwright.workbench.views;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.views.LineageTree;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/**
 * Where the field at the caret comes from, and where it goes. It stays while the caret is on none.
 */
public final class LineageView extends ModelView {
  private static final int LEVELS = 12;

  @Override
  protected Content create(Composite parent, Banner banner) {
    return new TreeContent(
        parent,
        new Heading("Field", 4),
        new Heading("Type", 2),
        new Heading("By way of", 5),
        new Heading("Rules", 2)) {
      private volatile Focus.@Nullable Caret shown;

      @Override
      public Object subject(Focus.Caret caret) {
        return List.of(caret, super.subject(caret));
      }

      @Override
      public Runnable ask(Focus.Caret caret) {
        Optional<LineageTree> found =
            caret.project().services().views().lineage(caret.file(), caret.offset());
        Focus.Caret before = shown;
        if (found.isEmpty()) {
          return before != null && before.project().equals(caret.project())
              ? () -> {}
              : () -> {
                clear();
                banner.hint(
                    "Put the caret on a field or a column, or select a row of the mapping table.");
              };
        }
        shown = caret;
        LineageTree lineage = found.get();
        List<Line> lines =
            List.of(branch("Comes from", lineage.sources()), branch("Goes to", lineage.targets()));
        return () -> {
          banner.hint("The lineage of " + lineage.value().label() + ": " + lineage.value().type());
          tree.show(lines, LEVELS);
        };
      }
    };
  }

  private static Line branch(String title, List<LineageTree.Node> nodes) {
    return Line.of("", title + (nodes.isEmpty() ? " no other field" : ""))
        .asHeading()
        .over(nodes.stream().map(LineageView::line).toList());
  }

  private static Line line(LineageTree.Node node) {
    return Line.of(
            Icons.of(node.role()),
            node.label(),
            node.type(),
            node.expression(),
            String.join(", ", node.rules()))
        .toned(1, Tone.QUIET)
        .toned(3, Tone.RULE)
        .to(node.span())
        .over(node.next().stream().map(LineageView::line).toList());
  }
}
