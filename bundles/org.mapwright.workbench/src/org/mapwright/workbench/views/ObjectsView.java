package org.mapwright.workbench.views;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.views.ObjectNode;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Ids;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.Tone;

/** The business objects with their children. The one that is selected fills the mapping table. */
public final class ObjectsView extends ModelView {
  private static final int LEVELS = 8;

  @Override
  protected Content create(Composite parent, Banner banner) {
    TreeContent content =
        new TreeContent(parent, new Heading("", 3), new Heading("", 2)) {
          @Override
          public Runnable ask(Focus.Caret caret) {
            List<Line> roots =
                caret.project().services().views().hierarchy().stream()
                    .map(ObjectsView::line)
                    .toList();
            return () -> {
              banner.hint(roots.isEmpty() ? "The Target Map has no objects yet." : "");
              tree.show(roots, LEVELS);
            };
          }
        };
    content.tree.onSelect(
        target ->
            Focus.project()
                .ifPresent(
                    project -> {
                      Focus.moveTo(
                          new Focus.Caret(
                              project, ((Span) target).file(), ((Span) target).offset()));
                      Navigation.view(Ids.of("mapping"));
                    }));
    return content;
  }

  private static Line line(ObjectNode object) {
    Stream<Line> related =
        object.relationships().stream()
            .map(
                text ->
                    Line.of(
                            "relationship",
                            text.replaceFirst(" ->.*", ""),
                            text.replaceFirst(".*-> ", "→ "))
                        .toned(1, Tone.QUIET)
                        .to(object.span()));
    return Line.of("object", object.address().name(), String.join(", ", object.delivers()))
        .toned(1, Tone.QUIET)
        .to(object.span())
        .over(Stream.concat(related, object.children().stream().map(ObjectsView::line)).toList());
  }
}
