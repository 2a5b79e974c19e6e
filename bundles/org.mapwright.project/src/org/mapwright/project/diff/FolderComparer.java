package org.mapwright.project.diff;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.project.diff.Comparison.Figure;
import org.mapwright.runtime.output.Folders;
import org.mapwright.runtime.report.RunFolder;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/** Compares the tables, the events and the totals of two folders. */
final class FolderComparer {
  private static final List<String> EVENT = List.of("code", "severity", "object", "key", "child");

  private final ResultFolder before;
  private final ResultFolder after;
  private final Comparison.Options options;
  private final List<String> notes = new ArrayList<>();

  FolderComparer(ResultFolder before, ResultFolder after, Comparison.Options options) {
    this.before = before;
    this.after = after;
    this.options = options;
  }

  Comparison compare() {
    Map<String, Path> earlier = before.tables();
    Map<String, Path> later = after.tables();
    respell(earlier, later.keySet());
    Set<String> names = new TreeSet<>(earlier.keySet());
    names.addAll(later.keySet());
    for (String name : options.keys().keySet()) {
      if (!names.contains(name)) {
        throw new Refusal("neither side has a table " + name + Spelling.hint(name, names));
      }
    }
    for (ResultFolder side : List.of(before, after)) {
      side.missing()
          .forEach(
              file ->
                  notes.add(
                      file
                          + " is not in "
                          + side.label()
                          + ", although its run.json counts rows for it"));
    }
    return Folders.temporarily(
        work -> {
          List<TableDifference> tables = new ArrayList<>();
          names.forEach(
              name ->
                  tables.add(
                      table(
                          name,
                          new FilePair(
                              before.side(earlier.get(name), work),
                              after.side(later.get(name), work),
                              work))));
          return new Comparison(
              before.label(),
              after.label(),
              isDescribed() ? differing(before.parameters(), after.parameters()) : List.of(),
              tables,
              events(work),
              totals(work),
              notes);
        });
  }

  /** A file that has only changed its letter case is the same table. */
  private static void respell(Map<String, Path> tables, Set<String> spellings) {
    for (String name : spellings) {
      List<String> alike = tables.keySet().stream().filter(name::equalsIgnoreCase).toList();
      if (alike.size() == 1 && !spellings.contains(alike.get(0))) {
        tables.put(name, requireNonNull(tables.remove(alike.get(0))));
      }
    }
  }

  private boolean isDescribed() {
    return before.result().isPresent() && after.result().isPresent();
  }

  private TableDifference table(String name, FilePair files) {
    List<String> common = files.commonFields();
    List<String> given = options.keys().get(name);
    for (String field : given == null ? List.<String>of() : given) {
      if (!common.contains(field)) {
        throw new Refusal(
            name
                + " does not have a field "
                + field
                + " on both sides"
                + Spelling.hint(field, common));
      }
    }
    Optional<List<String>> earlier = before.keyOf(files.before()).filter(common::containsAll);
    Optional<List<String>> later = after.keyOf(files.after()).filter(common::containsAll);
    Optional<List<String>> known = Optional.ofNullable(given).or(() -> later).or(() -> earlier);
    List<String> key = known.orElseGet(files::guessKey);
    boolean unique = earlier.equals(Optional.of(key)) && later.equals(earlier);
    Findings found = files.compare(common, key, unique, options.limit(), null);
    return new TableDifference(
        name,
        files.presence(),
        key,
        known.isEmpty() && !key.isEmpty(),
        found.paired() + found.removed().count(),
        found.paired() + found.added().count(),
        files.fieldsAdded(),
        files.fieldsRemoved(),
        found.changedFields(),
        found.added(),
        found.removed(),
        found.changed());
  }

  /** Empty, with a note, unless both sides have the report. */
  private Optional<FilePair> report(String name, Path work) {
    Path earlier = before.report(name);
    Path later = after.report(name);
    if ((earlier == null) != (later == null)) {
      notes.add(
          name
              + " was not compared, as "
              + (earlier == null ? before : after).label()
              + " has none");
    }
    return earlier == null || later == null
        ? Optional.empty()
        : Optional.of(new FilePair(Side.of(earlier, work), Side.of(later, work), work));
  }

  private EventDifference events(Path work) {
    return report(RunFolder.EVENTS, work)
        .map(
            files -> {
              List<String> common = files.commonFields();
              // The values are the same in every language; early versions wrote only the message.
              List<String> identity =
                  Stream.concat(
                          EVENT.stream(),
                          Stream.of(common.contains("values") ? "values" : "message"))
                      .filter(common::contains)
                      .toList();
              Findings found =
                  files.compare(
                      identity,
                      List.of(),
                      false,
                      options.limit(),
                      identity.isEmpty() ? null : identity.get(0));
              return new EventDifference(found.groups(), found.added(), found.removed());
            })
        .orElse(EventDifference.NONE);
  }

  private List<Figure> totals(Path work) {
    List<Figure> figures =
        new ArrayList<>(
            isDescribed() ? differing(before.objectCounts(), after.objectCounts()) : List.of());
    report(RunFolder.RECONCILIATION, work)
        .ifPresent(files -> figures.addAll(figures(files, List.of("map", "table", "measure"), "")));
    report(RunFolder.TOTALS, work)
        .ifPresent(files -> figures.addAll(figures(files, List.of("total", "group"), "total ")));
    return figures;
  }

  private List<Figure> figures(FilePair files, List<String> fields, String prefix) {
    // Table mappings have a map for each job, whose name would keep all lines of two jobs apart.
    List<String> compared = new ArrayList<>(files.commonFields());
    if (files.differsThroughout("map")) {
      compared.remove("map");
    }
    List<String> key = fields.stream().filter(compared::contains).toList();
    Findings found =
        files.compare(
            compared,
            key,
            false,
            Math.max(options.limit(), Comparison.Options.DEFAULT.limit()),
            null);
    List<Figure> figures = new ArrayList<>();
    for (Rows rows : List.of(found.changed(), found.added(), found.removed())) {
      for (Rows.Row row : rows.first()) {
        String name =
            prefix + row.key().stream().filter(Objects::nonNull).collect(Collectors.joining(" "));
        row.fields().stream()
            .filter(field -> !key.contains(field.name()))
            .forEach(
                field ->
                    figures.add(
                        new Figure(name + ", " + field.name(), field.before(), field.after())));
      }
      if (rows.more() > 0) {
        notes.add(
            rows.more()
                + " more lines of "
                + requireNonNull(files.after()).getFileName()
                + " differ");
      }
    }
    return figures;
  }

  private static List<Figure> differing(Map<String, String> earlier, Map<String, String> later) {
    return Stream.concat(later.keySet().stream(), earlier.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(earlier.get(name), later.get(name)))
        .map(name -> new Figure(name, earlier.get(name), later.get(name)))
        .toList();
  }
}
