package org.mapwright.workbench.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.assist.CallHint;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.navigation.Role;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.projects.Focus;
import org.mapwright.workbench.widgets.Refresher;

/**
 * Marks the occurrences of the name at the caret, and shows the signature of the call around it.
 */
final class CaretHints {
  private static final String OCCURRENCE = "org.mapwright.workbench.occurrence";
  private static final int MOST_MARKED = 200;

  private final MapEditor editor;
  private final Refresher<Answer> refresher;
  private Annotation[] marked = {};
  private List<Object> asked = List.of();

  private record Answer(
      Focus.Caret caret, long version, List<Span> occurrences, String signature) {}

  CaretHints(MapEditor editor) {
    this.editor = editor;
    this.refresher = new Refresher<>(editor.viewer().getTextWidget(), this::show);
  }

  void refresh() {
    editor
        .caret()
        .ifPresent(
            caret -> {
              EditorServices services = caret.project().services();
              long version = services.version();
              if (!asked.equals(List.of(caret, version))) {
                asked = List.of(caret, version);
                refresher.ask(
                    () ->
                        new Answer(
                            caret,
                            version,
                            services.occurrences(caret.file(), caret.offset()).stream()
                                .filter(use -> use.role() != Role.TYPE)
                                .map(NameUse::span)
                                .filter(span -> span.file().equals(caret.file()))
                                .limit(MOST_MARKED)
                                .toList(),
                            services
                                .signature(caret.file(), caret.offset())
                                .map(CallHint::label)
                                .orElse("")));
              }
            });
  }

  private void show(Answer answer) {
    if (answer.version() == answer.caret().project().services().version()
        && editor.viewer().getAnnotationModel() instanceof IAnnotationModelExtension model) {
      Map<Annotation, Position> next = new HashMap<>();
      answer
          .occurrences()
          .forEach(
              span ->
                  next.put(
                      new Annotation(OCCURRENCE, false, null),
                      new Position(span.offset(), span.length())));
      model.replaceAnnotations(marked, next);
      marked = next.keySet().toArray(Annotation[]::new);
      editor.tell(answer.signature(), false);
    }
  }
}
