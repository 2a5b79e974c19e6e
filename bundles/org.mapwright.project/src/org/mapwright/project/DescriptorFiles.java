package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.checks.Code;
import org.mapwright.model.Column;
import org.mapwright.model.Table;
import org.mapwright.runtime.descriptor.Descriptors;
import org.mapwright.runtime.descriptor.Mistake;
import org.mapwright.runtime.engine.Supply;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Refusal;

/** The XML descriptors that a project's tables name. */
record DescriptorFiles(Workspace workspace, ProjectFiles files) {
  /** For a model with no errors. */
  List<Finding> check() {
    List<Finding> findings = new ArrayList<>();
    for (Table table : tables()) {
      try {
        Descriptors.Unified unified = unified(table);
        for (Path file : of(table)) {
          Descriptors.check(file, unified).forEach(mistake -> findings.add(finding(file, mistake)));
        }
      } catch (Refusal e) {
        findings.add(
            workspace.error(
                Code.INVALID_DESCRIPTOR,
                String.valueOf(e.getMessage()),
                "put an XML descriptor for each source into that folder of the project",
                table));
      }
    }
    return findings;
  }

  List<Path> all() {
    return tables().stream().flatMap(table -> of(table).stream()).toList();
  }

  private List<Table> tables() {
    return workspace.analysis().maps().sources().stream()
        .flatMap(map -> map.all(Table.class).stream())
        .filter(table -> table.getDescriptors() != null)
        .toList();
  }

  private List<Path> of(Table table) {
    return Descriptors.in(files.folder().resolve(table.getDescriptors()));
  }

  private static Descriptors.Unified unified(Table table) {
    Supply.Described supply = (Supply.Described) Layouts.supply(table);
    Map<String, DataType> columns = new LinkedHashMap<>();
    for (Column column : table.getColumns()) {
      if (column.getExcluded() == null) {
        columns.put(column.getName(), Layouts.type(column));
      }
    }
    return new Descriptors.Unified(
        table.getName(), columns, Set.copyOf(supply.excluded()), supply.formats());
  }

  /** Marks the line, which is only shown, so that any encoding will do. */
  private Finding finding(Path file, Mistake mistake) {
    try {
      String line =
          new String(Files.readAllBytes(file), UTF_8)
              .lines()
              .skip(mistake.line() - 1L)
              .findFirst()
              .orElse("");
      int indent = line.length() - line.stripLeading().length();
      return new Finding(
          Code.INVALID_DESCRIPTOR,
          true,
          mistake.message(),
          mistake.help(),
          files.pathOf(file),
          mistake.line(),
          indent + 1,
          Math.max(1, line.strip().length()),
          line);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }
}
