package org.mapwright.workbench.product;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.mapwright.workbench.widgets.Ids;

/** Files and objects on the left, the editors in the middle, and the tables and results below. */
public final class Perspective implements IPerspectiveFactory {
  private static final List<String> LEFT = List.of(Ids.of("objects"), IPageLayout.ID_OUTLINE);
  private static final List<String> BELOW =
      Stream.of(
              "mapping",
              "diagram",
              "valueSets",
              "coverage",
              "lineage",
              "preview",
              "jobs",
              "results",
              "runs",
              IPageLayout.ID_PROBLEM_VIEW)
          .map(Ids::of)
          .toList();

  static final List<String> VIEWS =
      Stream.of(List.of(IPageLayout.ID_PROJECT_EXPLORER), LEFT, BELOW)
          .flatMap(List::stream)
          .toList();

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("files", IPageLayout.LEFT, 0.2f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    LEFT.forEach(layout.createFolder("model", IPageLayout.BOTTOM, 0.45f, "files")::addView);
    IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, 0.52f, editors);
    BELOW.forEach(below::addView);
    below.addPlaceholder("*");
    VIEWS.forEach(layout::addShowViewShortcut);
    layout.addNewWizardShortcut(Ids.of("wizard"));
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
  }
}
