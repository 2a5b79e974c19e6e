package org.mapwright.project.stores;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.Outputs;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.matching.Fields;
import org.mapwright.matching.TableMatcher;
import org.mapwright.model.Copy;
import org.mapwright.model.Job;
import org.mapwright.model.Matching;
import org.mapwright.model.NamedFormat;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Spelling;

/**
 * Spells a job's copies out as maps and table mappings. All new text goes onto lines that are
 * there, so that events and errors still name the lines that the user wrote.
 */
final class CopyJob {
  private final LiveModel model;
  private final Job job;
  private final CopySide from;
  private final CopySide to;
  private final long rows;
  private final Map<Copy, List<TableCopy>> tables = new LinkedHashMap<>();

  /**
   * Scans both stores, and matches.
   *
   * @throws Refusal if a table cannot be copied within the threshold and the tolerances
   */
  CopyJob(LiveModel model, Job job, Path project) {
    this.model = model;
    this.job = job;
    Copy first = job.getCopies().get(0);
    from = new CopySide(first.getFrom(), project);
    to = new CopySide(first.getTo(), project);
    // A table that is created has to take every row.
    rows = to.isDatabase() ? Long.MAX_VALUE : Discovered.SAMPLED_ROWS;
    job.getCopies().forEach(copy -> tables.put(copy, plan(copy)));
  }

  private List<TableCopy> plan(Copy copy) {
    String place =
        Piece.spanOf(copy).file()
            + ":"
            + (model.lines(Piece.spanOf(copy).file()).lineOf(Piece.spanOf(copy).offset()) + 1)
            + ": ";
    List<TableCopy> planned;
    try {
      planned = copy.getTable() == null ? wholeStore(copy) : List.of(oneTable(copy));
    } catch (Refusal e) {
      throw new Refusal(place + e.getMessage(), e);
    }
    List<String> obstacles = planned.stream().flatMap(it -> it.obstacles().stream()).toList();
    if (!obstacles.isEmpty()) {
      throw new Refusal(
          obstacles.stream()
                  .map(it -> place + "cannot copy " + it)
                  .collect(Collectors.joining("\n"))
              + "; in the copy's braces, `pin` a pair, lower the `threshold`, or `allow` a tolerance");
    }
    return planned;
  }

  private TableCopy oneTable(Copy copy) {
    CopySide.Known source =
        from.find(copy.getTable(), rows)
            .orElseThrow(
                () ->
                    new Refusal(
                        from.store.getName()
                            + " has no table "
                            + copy.getTable()
                            + Spelling.hint(
                                copy.getTable(),
                                from.all(1).stream().map(it -> it.table().name()).toList())));
    String name = Objects.toString(copy.getInto(), copy.getTable());
    return new TableCopy(
        copy, source, to.find(name, Discovered.SAMPLED_ROWS).orElse(null), name, model.analysis());
  }

  private List<TableCopy> wholeStore(Copy copy) {
    List<CopySide.Known> sources = from.all(rows);
    if (sources.isEmpty()) {
      throw new Refusal(from.store.getName() + " has no tables");
    }
    List<CopySide.Known> targets = to.exists() ? to.all(Discovered.SAMPLED_ROWS) : List.of();
    Map<String, String> partners = new HashMap<>();
    TableMatcher.match(
            fields(sources), fields(targets), Matchings.of(copy.getRules()).forRun(), List.of())
        .forEach(pair -> partners.put(pair.source().table(), pair.target().table()));
    List<TableCopy> planned = new ArrayList<>();
    for (CopySide.Known source : sources) {
      String name = partners.getOrDefault(source.table().name(), source.table().name());
      planned.add(
          new TableCopy(
              copy,
              source,
              to.find(name, Discovered.SAMPLED_ROWS).orElse(null),
              name,
              model.analysis()));
    }
    return planned;
  }

  private static List<Fields> fields(List<CopySide.Known> tables) {
    return tables.stream().map(it -> Discovered.fields(it.table())).toList();
  }

  private Stream<TableCopy> all() {
    return tables.values().stream().flatMap(List::stream);
  }

  List<String> notes() {
    return all().flatMap(it -> it.notes().stream()).toList();
  }

  List<Edit> edits() {
    String target = Words.spell(job.getName() + "Destination");
    String source = Words.spell(job.getName() + "Source");
    Map<String, String> sourceTables = new LinkedHashMap<>();
    all()
        .forEach(
            it ->
                sourceTables.merge(
                    it.source().table().name(),
                    it.table(model, from.scan),
                    (a, b) -> same(a, b, it)));
    String maps =
        "target map %s { %s %s } source map %s for %s { %s %s } "
            .formatted(
                target,
                all().map(TableCopy::structure).distinct().collect(Collectors.joining("\n")),
                declarations(to, Matching.class),
                source,
                target,
                String.join("\n", sourceTables.values()),
                declarations(from, Matching.class) + declarations(from, NamedFormat.class));
    Span start = Piece.spanOf(job);
    List<Edit> edits =
        new ArrayList<>(List.of(Edit.insert(start.file(), start.offset(), oneLine(maps))));
    tables.forEach(
        (copy, planned) -> {
          String mappings =
              planned.stream().map(TableCopy::mapping).collect(Collectors.joining(" "));
          edits.add(
              replace(
                  model, copy, (copy == job.getCopies().get(0) ? clauses(source) : "") + mappings));
        });
    return edits;
  }

  private String same(String one, String other, TableCopy copy) {
    if (!one.equals(other)) {
      throw new Refusal(
          job.getName()
              + " copies "
              + copy.source().table().name()
              + " with different columns or types; give each copy a job of its own");
    }
    return one;
  }

  private String declarations(CopySide side, Class<? extends EObject> sort) {
    return side.map.all(sort).stream()
        .map(it -> model.text(it) + "\n")
        .collect(Collectors.joining());
  }

  private String clauses(String source) {
    StringBuilder text = new StringBuilder("run " + source + " ");
    if (job.getInput() == null && from.scan instanceof FileScan files) {
      text.append("input ").append(Words.quote(files.input())).append(' ');
    }
    if (job.getOutput() == null
        && !Outputs.staysInRun(job)
        && to.scan instanceof FileScan files
        && files.isFolder()) {
      text.append("output ").append(Words.quote(files.place())).append(' ');
    }
    if (to.isDatabase()) {
      text.append("deliver to ").append(Words.spell(to.store.getDatabase().getName()));
      text.append(
          all()
              .map(TableCopy::route)
              .distinct()
              .collect(Collectors.joining(" ", " creating tables { ", " } ")));
    }
    return text.toString();
  }

  /** Keeps the number of lines. */
  static Edit replace(LiveModel model, Copy copy, String text) {
    return new Edit(Piece.spanOf(copy), text + model.text(copy).replaceAll("[^\r\n]", ""));
  }

  private static String oneLine(String text) {
    StringBuilder line = new StringBuilder();
    int end = 0;
    for (Token token : Tokenizer.code(text)) {
      line.append(token.offset() > end ? " " : "").append(token.text());
      end = token.end();
    }
    return line.append(' ').toString();
  }
}
