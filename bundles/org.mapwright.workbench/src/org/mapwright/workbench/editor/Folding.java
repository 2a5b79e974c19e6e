package org.mapwright.workbench.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.mapwright.language.ide.navigation.Fold;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.widgets.Refresher;

/** Keeps the foldable blocks in step with the text. What is folded stays so. */
final class Folding {
  private final ProjectionViewer viewer;
  private final Refresher<Answer> refresher;
  private long asked = IDocumentExtension4.UNKNOWN_MODIFICATION_STAMP;

  private record Answer(long stamp, Set<Position> blocks) {}

  Folding(ProjectionViewer viewer) {
    this.viewer = viewer;
    this.refresher = new Refresher<>(viewer.getTextWidget(), this::show);
  }

  private long stamp() {
    return ((IDocumentExtension4) viewer.getDocument()).getModificationStamp();
  }

  void refresh() {
    long stamp = stamp();
    if (stamp != asked) {
      asked = stamp;
      String text = viewer.getDocument().get();
      refresher.ask(
          () ->
              new Answer(
                  stamp,
                  Fold.allIn("", text).stream()
                      .map(fold -> wholeLines(fold.span(), text))
                      .collect(Collectors.toCollection(HashSet::new))));
    }
  }

  private static Position wholeLines(Span span, String text) {
    int start = text.lastIndexOf('\n', span.offset()) + 1;
    int end = text.indexOf('\n', span.end());
    return new Position(start, (end < 0 ? text.length() : end + 1) - start);
  }

  private void show(Answer answer) {
    ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
    if (answer.stamp() != stamp() || model == null) {
      return;
    }
    List<Annotation> gone = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (!answer.blocks().remove(model.getPosition(annotation))) {
                gone.add(annotation);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    answer.blocks().forEach(block -> added.put(new ProjectionAnnotation(), block));
    model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
  }
}
