package org.mapwright.workbench.views;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.views.CoverageRow;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** How much of each delivery, export and source table is mapped, and which fields are open. */
public final class CoverageView extends ModelView {
  private static final int BAR_COLUMN = 1;

  @Override
  protected Content create(Composite parent, Banner banner) {
    TreeContent content =
        new TreeContent(
            parent,
            new Heading("Mapping", 6),
            new Heading("Covered", 4),
            new Heading("Mapped", 1),
            new Heading("Open", 1),
            new Heading("Approved", 1),
            new Heading("Excluded", 1)) {
          @Override
          public Runnable ask(Focus.Caret caret) {
            List<CoverageRow> rows = caret.project().services().views().coverage();
            int open = sum(rows, row -> row.open().size());
            List<Line> groups =
                List.of(
                    group("Target fields", rows, role -> role == Role.DELIVERY),
                    group(
                        "External fields",
                        rows,
                        role -> role != Role.DELIVERY && role != Role.TABLE),
                    group("Source columns", rows, role -> role == Role.TABLE));
            return () -> {
              banner.say(
                  open == 0 ? Tone.GOOD : Tone.DOUBTFUL,
                  Figures.count(sum(rows, CoverageRow::mapped), "field")
                      + " mapped, "
                      + (open == 0 ? "none" : open)
                      + " open.");
              tree.show(groups, 2);
            };
          }
        };
    content.control().addListener(SWT.PaintItem, event -> paintBar(event, content.control()));
    return content;
  }

  private static int sum(List<CoverageRow> rows, ToIntFunction<CoverageRow> measure) {
    return rows.stream().mapToInt(measure).sum();
  }

  private static Line group(String title, List<CoverageRow> all, Predicate<Role> belongs) {
    List<CoverageRow> rows = all.stream().filter(row -> belongs.test(row.role())).toList();
    return line("", title, rows)
        .asHeading()
        .over(
            rows.stream()
                .map(
                    row ->
                        line(Icons.of(row.role()), row.title(), List.of(row))
                            .to(row.span())
                            .over(
                                row.open().stream()
                                    .map(gap -> Line.of("warning", gap.name()).to(gap.span()))
                                    .toList()))
                .toList());
  }

  private static Line line(String icon, String title, List<CoverageRow> rows) {
    int open = sum(rows, row -> row.open().size());
    int done = sum(rows, row -> row.mapped() + row.excluded());
    return Line.of(
            icon,
            title,
            open + done == 0 ? "" : done * 100 / (open + done) + "%",
            String.valueOf(sum(rows, CoverageRow::mapped)),
            String.valueOf(open),
            String.valueOf(sum(rows, CoverageRow::approved)),
            String.valueOf(sum(rows, CoverageRow::excluded)))
        .toned(3, open == 0 ? Tone.QUIET : Tone.DOUBTFUL);
  }

  private static void paintBar(Event event, Tree tree) {
    String share = ((TreeItem) event.item).getText(BAR_COLUMN);
    if (event.index == BAR_COLUMN && share.endsWith("%")) {
      int percent = Integer.parseInt(share.replace("%", ""));
      int left = event.gc.textExtent("100%").x + 14;
      int width = Math.max(0, tree.getColumn(BAR_COLUMN).getWidth() - left - 20);
      int top = event.y + event.height / 2 - 3;
      event.gc.setBackground(Tone.QUIET.color());
      event.gc.setAlpha(60);
      event.gc.fillRoundRectangle(event.x + left, top, width, 7, 6, 6);
      event.gc.setBackground((percent == 100 ? Tone.GOOD : Tone.DOUBTFUL).color());
      event.gc.setAlpha(220);
      event.gc.fillRoundRectangle(event.x + left, top, width * percent / 100, 7, 6, 6);
    }
  }
}
