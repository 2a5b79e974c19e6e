package org.mapwright.connectors.browse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.connectors.FileKind;
import org.mapwright.connectors.csv.DelimitedReader;
import org.mapwright.connectors.excel.SheetReader;
import org.mapwright.connectors.header.Guess;
import org.mapwright.connectors.header.Header;
import org.mapwright.connectors.parquet.ParquetFile;
import org.mapwright.connectors.text.TextEncoding;
import org.mapwright.connectors.tree.Survey;
import org.mapwright.runtime.engine.Layout;
import org.mapwright.runtime.engine.Position;
import org.mapwright.runtime.engine.RecordTypes;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.source.TableFile;
import org.mapwright.runtime.value.Refusal;

/** Finds the tables in a file, or in the files of a folder. */
public final class DataFiles {
  private static final Layout BROWSING =
      new Layout(Set.of(Layout.Option.BROWSING), null, null, null, 0, 0, 0, RecordTypes.ONE);

  private final Path path;
  private final @Nullable String encoding;

  private DataFiles(Path path, @Nullable String encoding) {
    this.path = path;
    this.encoding = encoding;
  }

  public static List<FoundTable> tables(Path path) {
    return tables(path, null);
  }

  /**
   * The tables in the order of the files' names, and then as each file has them.
   *
   * @param encoding of text without a byte order mark; UTF-8 if null
   * @throws Refusal if a file cannot be read, or if the one that is named holds no table
   */
  public static List<FoundTable> tables(Path path, @Nullable String encoding) {
    if (Files.isDirectory(path)) {
      return files(path).stream()
          .flatMap(file -> new DataFiles(file, encoding).find().stream())
          .toList();
    }
    List<FoundTable> tables = new DataFiles(path, encoding).find();
    if (tables.isEmpty()) {
      throw new Refusal(path + " is empty; it holds no table");
    }
    return tables;
  }

  /** The encoding in which a run reads a text file, which need not be there yet. */
  public static Charset charset(Path path, @Nullable String declared) {
    try (InputStream in =
        Files.exists(path) ? Files.newInputStream(path) : InputStream.nullInputStream()) {
      return TextEncoding.of(new TableFile(path, declared, null, List.of()), in).charset();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  /** The files of a folder whose names promise data, for those who go on after a bad one. */
  public static List<Path> files(Path folder) {
    return FileNames.in(folder).stream().filter(FileNames::isData).map(folder::resolve).toList();
  }

  private List<FoundTable> find() {
    TableFile file = new TableFile(path, encoding, null, List.of());
    String stem = FileNames.stem(String.valueOf(path.getFileName()));
    try {
      FileKind kind = FileKind.of(path);
      return switch (kind) {
        case XML, JSON, JSON_LINES -> elements(stem, Survey.of(file, kind).tables());
        case PARQUET -> List.of(parquet(stem));
        case WORKBOOK ->
            SheetReader.guess(path).entrySet().stream()
                .map(sheet -> table(sheet.getKey(), sheet.getKey(), sheet.getValue()))
                .toList();
        case TEXT ->
            DelimitedReader.guess(file).stream().map(guess -> table(stem, null, guess)).toList();
      };
    } catch (IOException e) {
      throw Refusal.of("cannot read " + path, e);
    }
  }

  private FoundTable parquet(String name) throws IOException {
    try (ParquetFile file = ParquetFile.open(path)) {
      List<FoundColumn> columns =
          file.fields().stream()
              .map(field -> new FoundColumn(field.name(), field.type(), Position.BY_NAME))
              .toList();
      return new FoundTable(name, path, null, null, BROWSING, columns, null);
    }
  }

  private List<FoundTable> elements(String stem, List<Survey.Table> elements) {
    Set<String> tableNames = new HashSet<>();
    List<FoundTable> tables = new ArrayList<>();
    for (Survey.Table element : elements) {
      String name = unique(element.name().isEmpty() ? stem : element.name(), tableNames, Set.of());
      // The file's own names come first, and those that are made up give way.
      Set<String> own =
          element.columns().stream()
              .filter(DataFiles::isOwnName)
              .map(steps -> Header.key(steps.get(0)))
              .collect(Collectors.toSet());
      Set<String> taken = new HashSet<>();
      List<FoundColumn> columns = new ArrayList<>();
      for (List<String> steps : element.columns()) {
        String column = unique(nameOf(steps), taken, isOwnName(steps) ? Set.of() : own);
        String way = steps.isEmpty() ? "." : String.join("/", steps);
        boolean byName = isOwnName(steps) && column.equals(way);
        columns.add(new FoundColumn(column, null, byName ? Position.BY_NAME : Position.of(way)));
      }
      tables.add(
          new FoundTable(
              name, path, null, encoding, BROWSING.withPath(element.path()), columns, null));
    }
    return tables;
  }

  private static boolean isOwnName(List<String> steps) {
    return steps.size() == 1 && !steps.get(0).equals("#") && !steps.get(0).startsWith("@");
  }

  private static String nameOf(List<String> steps) {
    if (steps.isEmpty()) {
      return "value";
    }
    if (steps.get(steps.size() - 1).equals("#")) {
      return steps.size() == 1 ? "row_id" : "parent_id";
    }
    return steps.stream().map(step -> step.replaceFirst("^@", "")).collect(Collectors.joining("_"));
  }

  private FoundTable table(String name, @Nullable String sheet, Guess guess) {
    List<String> keys = guess.names().values().stream().map(Header::key).toList();
    Map<String, Long> uses =
        keys.stream().collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    Set<String> taken = new HashSet<>();
    List<FoundColumn> columns = new ArrayList<>();
    guess
        .names()
        .forEach(
            (column, given) -> {
              boolean byName = !given.isEmpty() && uses.getOrDefault(Header.key(given), 0L) == 1;
              String wish = given.isEmpty() ? Header.letters(column) : given;
              String unique =
                  byName ? given : unique(wish, taken, given.isEmpty() ? uses.keySet() : Set.of());
              columns.add(
                  new FoundColumn(
                      unique, null, byName ? Position.BY_NAME : Position.cell(column + 1)));
            });
    boolean counted = columns.stream().anyMatch(column -> column.position().at() > 0);
    Layout layout =
        new Layout(
            guess.headless()
                ? Set.of(Layout.Option.BROWSING, Layout.Option.HEADLESS)
                : Set.of(Layout.Option.BROWSING),
            null,
            null,
            counted ? guess.separator() : null,
            counted ? guess.line() - 1 : 0,
            guess.width(),
            0,
            RecordTypes.ONE);
    return new FoundTable(
        name, path, sheet, encoding, layout, List.copyOf(columns), guess.separator());
  }

  /** Numbers a name until no other column has it, in any letter case. */
  private static String unique(String wish, Set<String> taken, Set<String> reserved) {
    String name = wish;
    for (int i = 2; reserved.contains(Header.key(name)) || !taken.add(Header.key(name)); i++) {
      name = wish + "_" + i;
    }
    return name;
  }
}
