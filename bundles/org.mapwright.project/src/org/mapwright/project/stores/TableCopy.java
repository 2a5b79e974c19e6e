package org.mapwright.project.stores;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.inventory.DiscoveredColumn;
import org.mapwright.discovery.inventory.DiscoveredTable;
import org.mapwright.discovery.inventory.Origin;
import org.mapwright.discovery.text.MapNames;
import org.mapwright.discovery.text.TableText;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.matching.PairText;
import org.mapwright.language.ide.matching.Suggestions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.matching.ColumnMatcher;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.matching.Matches;
import org.mapwright.matching.Pair;
import org.mapwright.model.Copy;
import org.mapwright.model.Table;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.drift.Threshold;
import org.mapwright.runtime.drift.Tolerance;
import org.mapwright.runtime.value.DataType;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;

/**
 * The copy of one table: its columns matched, and written as a table, a structure and a mapping.
 */
final class TableCopy {
  private static final String EXCLUDED = " excluded \"Not copied\"";

  private final CopySide.Known source;
  private final CopySide.@Nullable Known existing;
  private final boolean toDatabase;
  private final String name;
  private final MatchRules rules;
  private final Matches matches;

  /**
   * Matches the columns.
   *
   * @param existing null if the destination is to be created like the source
   * @param name of the destination
   */
  TableCopy(
      Copy copy,
      CopySide.Known source,
      CopySide.@Nullable Known existing,
      String name,
      Analysis analysis) {
    this.source = source;
    this.existing = existing;
    this.name = name;
    toDatabase = copy.getTo().getDatabase() != null;
    rules = rules(copy);
    Fields from = fields(source).without(rules.unusedSources());
    if (existing == null) {
      List<Pair> same = from.all().stream().map(it -> new Pair(it, it, 1, "")).toList();
      matches = new Matches(same, List.of(), List.of(), List.of());
    } else {
      matches =
          ColumnMatcher.match(
              from, destinationFields(existing), rules, Suggestions.accepted(analysis));
    }
  }

  private MatchRules rules(Copy copy) {
    List<MatchRules.Verdict> unused = new ArrayList<>();
    copy.getUnused()
        .forEach(it -> unused.add(new MatchRules.Verdict(MatchRules.Sort.UNUSED, "", it, it)));
    CopySide.excluded(source)
        .forEach(it -> unused.add(new MatchRules.Verdict(MatchRules.Sort.UNUSED, "", it, "")));
    if (existing != null) {
      CopySide.excluded(existing)
          .forEach(it -> unused.add(new MatchRules.Verdict(MatchRules.Sort.UNUSED, "", "", it)));
    }
    MatchRules written = Matchings.of(copy.getRules()).on(source.table().name()).with(unused);
    // A data file promises no sizes. The run checks each value, so nothing is cut all the same.
    return source.isInferred()
        ? written.withDefaults(
            Threshold.MAXIMUM,
            EnumSet.of(Tolerance.MISSING_DESTINATION_COLUMNS, Tolerance.TRUNCATION))
        : written.forRun();
  }

  private static Fields fields(CopySide.Known known) {
    Map<String, String> names = MapNames.ofColumns(known.table());
    return new Fields(
        known.table().name(),
        Discovered.fields(known.table()).all().stream()
            .map(
                it ->
                    new Field(
                        requireNonNull(names.get(it.name())),
                        it.description(),
                        it.type(),
                        it.values()))
            .toList());
  }

  /** A data file takes any value, whatever those in it look like. */
  private static Fields destinationFields(CopySide.Known known) {
    Fields fields = fields(known);
    return known.isInferred()
        ? new Fields(
            fields.table(),
            fields.all().stream().map(it -> new Field(it.name(), "", null, it.values())).toList())
        : fields;
  }

  private String title() {
    return source.table().name() + " to " + name + ": ";
  }

  /** Why it cannot run; empty if it can. */
  List<String> obstacles() {
    List<String> obstacles = new ArrayList<>(matches.breaches(rules));
    if (obstacles.isEmpty() && matches.pairs().isEmpty()) {
      obstacles.add("no column matches at the threshold " + rules.level().word());
    }
    if (!obstacles.isEmpty()) {
      obstacles.addAll(matches.setAside());
      if (!matches.unused().isEmpty()) {
        obstacles.add("left over in the source: " + names(matches.unused()));
      }
    }
    return obstacles.stream().map(it -> title() + it).toList();
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>(matches.setAside());
    if (existing == null) {
      notes.add("the destination is created like the source");
    }
    matches.pairs().stream()
        .filter(it -> !it.source().name().equalsIgnoreCase(it.target().name()))
        .forEach(
            it ->
                notes.add(
                    it.source().name()
                        + " fills "
                        + it.target().name()
                        + " ("
                        + it.figure()
                        + ": "
                        + it.reason()
                        + ")"));
    matches.unfilled().forEach(gap -> notes.add("nothing fills " + gap.describe()));
    if (!matches.unused().isEmpty()) {
      notes.add("not copied, for want of a destination: " + names(matches.unused()));
    }
    return notes.stream().map(it -> "Copy of " + title() + it).toList();
  }

  private static String names(List<Field> fields) {
    return fields.stream().map(Field::name).collect(Collectors.joining(", "));
  }

  /**
   * The type of a destination. Only a database gets those that the cells of a data file suggest.
   */
  private DataType typeOf(Field target) {
    boolean guessed = existing == null ? source.isInferred() && !toDatabase : existing.isInferred();
    return guessed || target.type() == null ? DataType.TEXT.optional() : target.type();
  }

  /** A cell of a data file that only goes into texts is read as text, so that it stays as it is. */
  private DataType typeOfSource(Field column) {
    boolean asText =
        source.isInferred()
            && matches.pairs().stream()
                .filter(pair -> pair.source().equals(column))
                .allMatch(pair -> typeOf(pair.target()).kind() == Kind.TEXT);
    return asText || column.type() == null ? DataType.TEXT.optional() : column.type();
  }

  /** The source as a map declares it. A column that is not copied is excluded, and so not read. */
  String table(LiveModel model, Scan scan) {
    if (source.declared() instanceof Table table) {
      return declared(table, model);
    }
    if (source.declared() != null) {
      throw new Refusal(
          "the structure " + source.table().name() + " can be copied to, and not from");
    }
    Map<String, String> names = MapNames.ofColumns(source.table());
    Map<String, Field> used = new HashMap<>();
    matches.pairs().forEach(pair -> used.put(pair.source().name(), pair.source()));
    String empty =
        scan.writer(List.of(source.table())).table(source.table().withColumns(List.of()));
    StringBuilder text = new StringBuilder(empty.substring(0, empty.lastIndexOf('}')));
    for (DiscoveredColumn column : source.table().columns()) {
      Field field = used.get(names.get(column.name()));
      DataType type = field == null ? DataType.TEXT.optional() : typeOfSource(field);
      DiscoveredColumn typed =
          column.withType(type).withFormat(type.kind() == Kind.TEXT ? "" : column.format());
      text.append(TableText.column(source.table(), typed))
          .append(field == null ? EXCLUDED : "")
          .append('\n');
    }
    return text.append('}').toString();
  }

  private String declared(Table table, LiveModel model) {
    Predicate<String> unused = rules.unusedSources();
    int start = Piece.spanOf(table).offset();
    List<Edit> exclusions =
        table.getColumns().stream()
            .filter(column -> column.getExcluded() == null && unused.test(column.getName()))
            .map(column -> Edit.insert("", Piece.spanOf(column).end() - start, EXCLUDED))
            .toList();
    return new Change("", exclusions).applyTo("", model.text(table));
  }

  private String structureName() {
    return Words.spell(MapNames.ofFile(name));
  }

  /** A file keeps the columns that nothing fills. A database gives them their defaults. */
  String structure() {
    DiscoveredTable model = (existing == null ? source : existing).table();
    List<Field> all =
        existing == null
            ? matches.pairs().stream().map(Pair::target).toList()
            : destinationFields(existing).all();
    boolean keyed =
        !(existing == null ? source : existing).isInferred()
            && model.key().stream().allMatch(it -> matches.into(it).isPresent());
    StringBuilder text = new StringBuilder("structure " + structureName() + " {");
    for (Field field : all) {
      boolean filled = matches.into(field.name()).isPresent();
      boolean key = keyed && model.key().contains(field.name()) && !typeOf(field).isOptional();
      if (filled || !toDatabase) {
        text.append(key ? " key " : " ").append(Words.spell(field.name())).append(": ");
        text.append(filled ? typeOf(field) : typeOf(field).optional());
      }
    }
    return text.append(" }").toString();
  }

  String mapping() {
    String table =
        source.declared() == null
            ? MapNames.ofTables(List.of(source.table())).get(source.table().name())
            : source.table().name();
    return matches.pairs().stream()
        .map(
            pair ->
                new Pair(
                    Field.typed(pair.source().name(), typeOfSource(pair.source())),
                    Field.typed(pair.target().name(), typeOf(pair.target())),
                    pair.score(),
                    pair.reason()))
        .map(PairText::assignment)
        .collect(
            Collectors.joining(
                " ",
                "deliver "
                    + structureName()
                    + " from "
                    + Words.spell(requireNonNull(table))
                    + " { ",
                " }"));
  }

  /** Which table of the database the structure goes to. */
  String route() {
    String real =
        existing != null && existing.table().origin() instanceof Origin.InDatabase it
            ? it.qualified()
            : name;
    return structureName() + " as " + Words.quote(real);
  }

  CopySide.Known source() {
    return source;
  }
}
