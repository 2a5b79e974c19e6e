package org.mapwright.workbench.editor;

import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.mapwright.language.ide.text.Span;
import org.mapwright.workbench.projects.Changes;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.widgets.Background;

/** Offers the editor's quick fixes in the Problems view. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return marker.getAttribute(IMarker.CHAR_START, -1) >= 0;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    IResource file = marker.getResource();
    Span span =
        Span.between(
            file.getProjectRelativePath().toString(),
            marker.getAttribute(IMarker.CHAR_START, 0),
            marker.getAttribute(IMarker.CHAR_END, 0));
    return Background.await(
            () ->
                Changes.plan(
                    MapProject.of(file.getProject()), services -> services.quickFixes(span)))
        .stream()
        .map(Fix::new)
        .toArray(IMarkerResolution[]::new);
  }

  private record Fix(Changes.Planned planned) implements IMarkerResolution {
    @Override
    public String getLabel() {
      return planned.change().title();
    }

    @Override
    public void run(IMarker marker) {
      Background.onUi(() -> Changes.apply(planned));
    }
  }
}
