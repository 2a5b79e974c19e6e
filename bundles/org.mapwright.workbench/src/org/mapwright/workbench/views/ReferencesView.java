package org.mapwright.workbench.views;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.text.Span;
import org.mapwright.runtime.wording.Figures;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Banner;
import org.mapwright.workbench.widgets.Heading;
import org.mapwright.workbench.widgets.Icons;
import org.mapwright.workbench.widgets.Line;
import org.mapwright.workbench.widgets.LineTree;

/** Lists where a name is declared and used. */
public final class ReferencesView extends ViewPart {
  private Consumer<Focus.Caret> search = caret -> {};
  private Runnable takeFocus = () -> {};
  private @Nullable MapProject project;

  @Override
  public void createPartControl(Composite parent) {
    Banner banner = new Banner(parent);
    banner.hint("Choose Find References on a name in a map.");
    LineTree tree =
        new LineTree(parent, target -> Navigation.open(requireNonNull(project), target));
    tree.setColumns(List.of(new Heading("Place", 1), new Heading("Text", 3)));
    takeFocus = tree.control()::setFocus;
    search =
        caret ->
            Background.ask(
                parent,
                () -> lines(caret),
                lines -> {
                  project = caret.project();
                  banner.hint(
                      lines.isEmpty()
                          ? "There is no known name at the caret."
                          : Figures.count(lines.size(), "occurrence")
                              + ", the declaration in bold.");
                  tree.show(lines, 0);
                });
  }

  public void find(Focus.Caret caret) {
    search.accept(caret);
  }

  private static List<Line> lines(Focus.Caret caret) {
    EditorServices services = caret.project().services();
    Map<String, IDocument> documents = new HashMap<>();
    List<Line> lines = new ArrayList<>();
    for (NameUse use : services.occurrences(caret.file(), caret.offset())) {
      Span span = use.span();
      IDocument document =
          documents.computeIfAbsent(
              span.file(), file -> new Document(services.texts().getOrDefault(file, "")));
      try {
        int number = document.getLineOfOffset(span.offset());
        Line line =
            Line.of(
                    Icons.of(use.role()),
                    span.file() + ":" + (number + 1),
                    document
                        .get(document.getLineOffset(number), document.getLineLength(number))
                        .strip())
                .to(span);
        lines.add(use.declares() ? line.asHeading() : line);
      } catch (BadLocationException notInTheProject) {
        lines.add(Line.of(Icons.of(use.role()), "the library"));
      }
    }
    return lines;
  }

  @Override
  public void setFocus() {
    takeFocus.run();
  }
}
