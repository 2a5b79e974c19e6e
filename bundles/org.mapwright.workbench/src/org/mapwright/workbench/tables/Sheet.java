package org.mapwright.workbench.tables;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.ValueSetGrid;
import org.mapwright.project.ValueSetFile;
import org.mapwright.workbench.projects.MapProject;

/**
 * A value set's rows and their edits, whether a map holds them or a CSV file. Not for the UI
 * thread.
 */
record Sheet(MapProject project, ValueSetGrid set, Optional<String> file) {
  static Optional<Sheet> of(MapProject project, Address address) {
    EditorServices services = project.services();
    Optional<String> file =
        services
            .read(Optional.<String>empty(), model -> ValueSetFile.pathOf(model, address))
            .map(name -> project.folder().resolve(name).normalize())
            .filter(path -> path.startsWith(project.folder()))
            .map(path -> project.folder().relativize(path).toString().replace('\\', '/'));
    return services.views().grid(address).map(set -> new Sheet(project, set, file));
  }

  boolean editable() {
    return set.editable() || file.isPresent();
  }

  List<List<String>> rows() {
    return csv().map(ValueSetFile::rows).orElse(set.rows());
  }

  Change setCell(int row, int column, String value) {
    return csv()
        .map(csv -> csv.setCell(row, column, value))
        .orElseGet(() -> project.services().views().setCell(set.address(), row, column, value));
  }

  Change addRows(List<List<String>> rows) {
    return csv()
        .map(csv -> csv.addRows(rows))
        .orElseGet(() -> project.services().views().addRows(set.address(), rows));
  }

  Change removeRow(int row) {
    return csv()
        .map(csv -> csv.removeRow(row))
        .orElseGet(() -> project.services().views().removeRow(set.address(), row));
  }

  /** As an editor has the file, if one has. */
  private Optional<ValueSetFile> csv() {
    return file.map(
        path -> {
          ITextFileBuffer buffer =
              ITextFileBufferManager.DEFAULT.getTextFileBuffer(
                  project.resource().getFile(path).getFullPath(), LocationKind.IFILE);
          String saved = ValueSetFile.read(project.folder().resolve(path));
          return new ValueSetFile(
              path,
              buffer == null ? saved : buffer.getDocument().get(),
              set.columns().stream().map(ValueSetGrid.Heading::name).toList());
        });
  }
}
