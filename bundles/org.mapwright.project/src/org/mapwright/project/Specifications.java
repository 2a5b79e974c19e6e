package org.mapwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.connectors.browse.FoundColumn;
import org.mapwright.connectors.browse.FoundRow;
import org.mapwright.connectors.browse.FoundTable;
import org.mapwright.connectors.report.ReportFile;
import org.mapwright.diagram.spec.Baseline;
import org.mapwright.diagram.spec.Contents;
import org.mapwright.diagram.spec.Specification;
import org.mapwright.diagram.spec.SpecificationWorkbook;
import org.mapwright.diagram.spec.Topic;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.model.ValueSet;
import org.mapwright.runtime.value.Refusal;

/** Draws up a project's mapping specification. */
public final class Specifications {
  private static final long LARGEST_PAGE = 256L << 20;

  private Specifications() {}

  public static Specification of(Project project) {
    return of(project, project.tolerantModel(), null);
  }

  /**
   * With what changed since an earlier version marked.
   *
   * @param earlier a published Target Map, a copy of the project, or a specification
   */
  public static Specification since(Project project, Path earlier) {
    return of(project, project.tolerantModel(), baseline(earlier));
  }

  private static Specification of(Project project, LiveModel model, @Nullable Baseline since) {
    return new Specification(
        model, set -> rows(set, project.files()), project.files().java(), since);
  }

  /** The rows of a dynamic set come with each run's input, and are no part of what is agreed. */
  private static Optional<List<List<String>>> rows(ValueSet set, ProjectFiles files) {
    return TranslationFile.of(set).map(file -> file.open(files.locate(file.path())).rows());
  }

  private static Baseline baseline(Path path) {
    String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
    if (!Files.exists(path)) {
      throw new Refusal("cannot compare with " + path + ": no such file or folder");
    }
    if (Files.isDirectory(path)) {
      return baseline(name, Project.open(path));
    }
    if (name.endsWith(".mw")) {
      Path folder = requireNonNull(path.toAbsolutePath().getParent());
      return baseline(
          name,
          new Project(
              new ProjectFiles(
                  List.of(folder), Map.of(name, ProjectFiles.text(path)), Map.of(), List.of())));
    }
    return new Baseline(name, isWorkbook(path) ? workbook(path) : page(path), false);
  }

  private static Baseline baseline(String name, Project earlier) {
    LiveModel model = earlier.tolerantModel();
    if (model.pieces().stream().anyMatch(Piece::isBroken)) {
      throw new Refusal(
          "cannot compare with " + name + ", as it has a syntax error; `mapwright check` shows it");
    }
    boolean published = model.analysis().maps().all().stream().allMatch(WholeMap::isPublished);
    return new Baseline(name, of(earlier, model, null).contents(), published);
  }

  public static boolean isWorkbook(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx");
  }

  private static Contents page(Path file) {
    try {
      if (Files.size(file) > LARGEST_PAGE) {
        throw unknown(file);
      }
      return Contents.inPage(new String(Files.readAllBytes(file), UTF_8))
          .orElseThrow(() -> unknown(file));
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** Sheets and columns are found by their names, so those that people have added do no harm. */
  private static Contents workbook(Path file) {
    Contents contents = new Contents();
    List<FoundTable> sheets = DataFiles.tables(file);
    for (Topic topic : Stream.of(Topic.values()).filter(Topic::isAgreed).toList()) {
      FoundTable sheet =
          sheets.stream()
              .filter(it -> topic.title().equals(it.sheet()))
              .findFirst()
              .orElseThrow(() -> unknown(file));
      List<String> header = sheet.columns().stream().map(FoundColumn::name).toList();
      if (!header.containsAll(topic.header())) {
        throw unknown(file);
      }
      try (Stream<FoundRow> rows = sheet.rows()) {
        rows.filter(
                row ->
                    !cell(row, header.indexOf(SpecificationWorkbook.CHANGE))
                        .equals(SpecificationWorkbook.REMOVED))
            .forEach(
                row ->
                    contents.add(
                        topic,
                        topic.header().stream()
                            .map(title -> cell(row, header.indexOf(title)))
                            .toList()));
      }
    }
    return contents;
  }

  private static String cell(FoundRow row, int column) {
    return column < 0 || column >= row.cells().size()
        ? ""
        : Objects.toString(row.cells().get(column), "");
  }

  private static Refusal unknown(Path file) {
    return new Refusal(
        "cannot compare with "
            + file
            + ": it is neither a published Target Map, a project's folder, nor a specification as Mapwright writes it");
  }

  /** A workbook or a page, as the file's name says. */
  public static void write(Specification specification, Path file) {
    if (isWorkbook(file)) {
      ReportFile.write(file, specification::writeWorkbook);
    } else {
      ReportFile.write(file, specification.html());
    }
  }
}
