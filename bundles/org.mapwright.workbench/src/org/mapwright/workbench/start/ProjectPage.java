package org.mapwright.workbench.start;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.mapwright.workbench.widgets.Form;

/** Asks for a new project's name, its place, and what it starts from. */
final class ProjectPage extends WizardPage {
  private Origin origin;
  private Path folder = Path.of("");

  ProjectPage(Origin origin) {
    super("project", "New migration project", null);
    this.origin = origin;
    setDescription("A project is a folder of maps. It works with git, and with the command line.");
  }

  Origin origin() {
    return origin;
  }

  Path folder() {
    return folder;
  }

  @Override
  public void createControl(Composite parent) {
    Form form = new Form(parent);
    Path home = Path.of(System.getProperty("user.home"));
    Text name = form.text("Name", origin.name());
    Text place = form.folder("Create in", home.resolve("Mapwright").toString(), home);
    List<Origin> origins = Origin.all();
    Combo start =
        form.combo("Start from", origins.stream().map(Origin::title).toList(), SWT.READ_ONLY);
    start.setText(origin.title());
    Label description = form.note(origin.description());
    start.addListener(
        SWT.Selection,
        event -> {
          origin = origins.get(start.getSelectionIndex());
          description.setText(origin.description());
          form.control().layout(true);
        });
    Listener validate =
        event -> {
          String objection = objection(name.getText().strip(), place.getText().strip());
          setErrorMessage(objection);
          setPageComplete(objection == null);
        };
    name.addListener(SWT.Modify, validate);
    place.addListener(SWT.Modify, validate);
    validate.handleEvent(new Event());
    name.selectAll();
    setControl(form.control());
  }

  private @Nullable String objection(String name, String place) {
    IStatus valid = ResourcesPlugin.getWorkspace().validateName(name, IResource.PROJECT);
    if (!valid.isOK()) {
      return name.isEmpty() ? "Give the project a name." : valid.getMessage();
    }
    try {
      folder = Path.of(place, name);
    } catch (InvalidPathException e) {
      return e.getMessage();
    }
    if (!folder.isAbsolute()) {
      return "Choose the folder to create the project in.";
    }
    return Files.exists(folder)
        ? name + " is in that folder already. Choose another name, or open it from the File menu."
        : null;
  }
}
