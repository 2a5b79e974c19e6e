package org.mapwright.workbench.imports;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import org.mapwright.workbench.widgets.Form;

/** Asks where the structures are. */
final class PlacePage extends WizardPage {
  private static final String UNDECLARED = "UTF-8";

  /**
   * @param encoding null unless another one than the default is chosen
   */
  record Place(String place, @Nullable String encoding) {}

  private final Path project;
  private String typed = "";
  private String encoding = UNDECLARED;

  PlacePage(Path project) {
    super("place", "Import structures", null);
    this.project = project;
    setDescription("Nobody needs to type a table. Choose what describes it, or what holds it.");
  }

  /** A relative path starts from the project. */
  Place place() {
    return new Place(
        Discovery.isUrl(typed) ? typed : project.resolve(typed).toString(),
        encoding.equals(UNDECLARED) || encoding.isEmpty() ? null : encoding);
  }

  @Override
  public void createControl(Composite parent) {
    Form form = new Form(parent);
    Text from = form.fileOrFolder("From", "", project);
    Combo encodings =
        form.combo(
            "Encoding",
            List.of(UNDECLARED, "windows-1252", "ISO-8859-1", "UTF-16LE"),
            SWT.DROP_DOWN);
    encodings.setText(encoding);
    form.note("");
    form.heading("Definitions");
    form.note(
        "A script of SQL Server, PostgreSQL, MySQL, Oracle or Db2, whole and as it was saved; the folder of a database project;"
            + " an XML schema; a COBOL copybook.");
    form.heading("Data");
    form.note(
        "A CSV, Excel, XML, JSON or Parquet file, or a folder of them. All rows are read to find the types.");
    form.heading("A database");
    form.note(
        "Its JDBC URL, such as jdbc:postgresql://host/name. The user and the password come from the environment variables"
            + " MAPWRIGHT_USER and MAPWRIGHT_PASSWORD, or from the URL. No password is written into the map.");
    encodings.addListener(SWT.Modify, event -> encoding = encodings.getText().strip());
    from.addListener(
        SWT.Modify,
        event -> {
          typed = from.getText().strip();
          boolean exists = Discovery.isUrl(typed) || (!typed.isEmpty() && exists());
          setErrorMessage(exists || typed.isEmpty() ? null : "There is no such file or folder.");
          setPageComplete(exists);
        });
    setPageComplete(false);
    setControl(form.control());
  }

  private boolean exists() {
    try {
      return Files.exists(project.resolve(typed));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
