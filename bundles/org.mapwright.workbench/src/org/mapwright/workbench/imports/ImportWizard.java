package org.mapwright.workbench.imports;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Shell;
import org.mapwright.project.Import;
import org.mapwright.workbench.projects.MapProject;
import org.mapwright.workbench.projects.Navigation;
import org.mapwright.workbench.widgets.Background;
import org.mapwright.workbench.widgets.Icons;

/** Writes the tables of a script, a database, a schema or data files into a new map file. */
public final class ImportWizard extends Wizard {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 480;

  private final MapProject project;
  private final PlacePage place;
  private final TablesPage tables;

  private ImportWizard(MapProject project, List<String> targets) {
    this.project = project;
    place = new PlacePage(project.folder());
    tables = new TablesPage(project.folder(), targets, place);
    setWindowTitle("Import Structures");
    setDefaultPageImageDescriptor(Icons.descriptor("banner"));
  }

  public static void open(Shell parent, MapProject project) {
    Background.ask(
        parent,
        () -> Import.targetMaps(project.services()),
        targets -> {
          WizardDialog dialog = new WizardDialog(parent, new ImportWizard(project, targets));
          dialog.setHelpAvailable(false);
          dialog.setPageSize(WIDTH, HEIGHT);
          dialog.open();
        });
  }

  @Override
  public void addPages() {
    addPage(place);
    addPage(tables);
  }

  @Override
  public boolean canFinish() {
    return tables.equals(getContainer().getCurrentPage()) && super.canFinish();
  }

  @Override
  public boolean performFinish() {
    Supplier<Path> write = tables.writer();
    Background.ask(
        Navigation.shell(),
        () -> {
          Path file = write.get();
          project.refresh();
          return file;
        },
        file -> Navigation.open(project, file));
    return true;
  }
}
