package org.mapwright.language.ide.matching;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Matchings;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.navigation.Descriptions;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.language.types.Type;
import org.mapwright.matching.ColumnMatcher;
import org.mapwright.matching.Field;
import org.mapwright.matching.Fields;
import org.mapwright.model.Assignment;
import org.mapwright.model.Column;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Let;
import org.mapwright.model.Matching;
import org.mapwright.model.Named;
import org.mapwright.model.Reference;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;
import org.mapwright.runtime.drift.MatchRules;
import org.mapwright.runtime.value.Refusal;

/** The suggestions for one delivery or export, and the edits that answer them. */
public final class Suggestions {
  private static final int MOST_FIXES = 3;

  private final LiveModel model;
  private final EObject block;
  private final List<Suggestion> all;

  public Suggestions(LiveModel model, EObject block) {
    this.model = model;
    this.block = block;
    all = table().isEmpty() || Coverage.open(block).isEmpty() ? List.of() : match();
  }

  /** The names of each source and field that an assignment of the project pairs. */
  public static List<Map.Entry<String, String>> accepted(Analysis analysis) {
    List<Map.Entry<String, String>> pairs = new ArrayList<>();
    Stream.<EObject>concat(
            analysis.maps().all().stream().flatMap(map -> map.parts().stream()),
            analysis.maps().jobs().stream())
        .flatMap(part -> Models.within(Assignment.class, part).stream())
        .filter(it -> Models.resolved(it.getTarget()) && !(it.getTarget() instanceof Let))
        .forEach(
            assignment ->
                source(assignment)
                    .ifPresent(
                        it ->
                            pairs.add(Map.entry(it.getName(), assignment.getTarget().getName()))));
    return pairs.stream().distinct().toList();
  }

  /** The one value that an assignment reads. */
  private static Optional<Value> source(Assignment assignment) {
    List<Value> read =
        Models.within(Reference.class, assignment).stream()
            .map(Reference::getValue)
            .filter(Models::resolved)
            .distinct()
            .toList();
    return read.size() == 1 ? Optional.of(read.get(0)) : Optional.empty();
  }

  /** What a verdict calls this block: the export's source, or the delivery's structure. */
  private String table() {
    Named table =
        block instanceof Export export
            ? Models.sourced(export).getSource()
            : block instanceof Delivery delivery ? delivery.getStructure() : null;
    return table != null && Models.resolved(table) ? table.getName() : "";
  }

  private List<Suggestion> match() {
    // What is assigned stands, so the open fields are matched with the values that are left.
    Set<Value> taken = new HashSet<>();
    Coverage.assignments(block).values().forEach(it -> source(it).ifPresent(taken::add));
    List<Field> targets =
        Coverage.open(block).stream().map(it -> field(it, Descriptions.type(it))).toList();
    List<Field> sources = new ArrayList<>();
    values()
        .forEach(
            (value, type) -> {
              if (type instanceof Type.Scalar && !taken.contains(value)) {
                sources.add(field(value, type));
              }
            });
    MatchRules written = Matchings.of(map()).on(table());
    MatchRules rules = MatchRules.NONE.with(written.verdicts(MatchRules.Sort.NEVER)).forReview();
    String owner =
        (block instanceof Export it ? it.getObject() : (Named) block.eContainer()).getName();
    return ColumnMatcher.match(
            new Fields(table(), sources),
            new Fields(Objects.toString(owner, ""), targets),
            rules,
            accepted(model.analysis()))
        .pairs()
        .stream()
        .map(
            pair ->
                new Suggestion(
                    pair.target().name(),
                    pair.source().name(),
                    PairText.expression(pair),
                    pair.figure(),
                    pair.reason()))
        .toList();
  }

  private Map<Value, Type> values() {
    Map<Value, Type> values = new LinkedHashMap<>();
    if (block instanceof Export) {
      model.analysis().shapes().of(block).outputs().stream()
          .filter(it -> !(it.value() instanceof Column column && column.getExcluded() != null))
          .forEach(output -> values.put(output.value(), output.type()));
    }
    Models.only(
            TypedValue.class, (block instanceof Export ? block : block.eContainer()).eContents())
        .forEach(value -> values.put(value, Descriptions.type(value)));
    values.keySet().removeIf(value -> value.getName() == null);
    return values;
  }

  private static Field field(Value value, Type type) {
    return new Field(
        value.getName(),
        Models.documentation(value),
        type instanceof Type.Scalar scalar ? scalar.data() : null,
        List.of());
  }

  private WholeMap map() {
    return model.analysis().maps().of(block);
  }

  /** Best first. */
  public List<Suggestion> all() {
    return all;
  }

  /**
   * The suggestion for a field.
   *
   * @throws Refusal if there is none
   */
  public Suggestion of(String field) {
    return all.stream()
        .filter(suggestion -> suggestion.field().equals(field))
        .findFirst()
        .orElseThrow(() -> new Refusal("there is no longer a suggestion for " + field));
  }

  /** Writes them as drafts. */
  public Change accept(String title, List<Suggestion> chosen) {
    return assign(title, "", chosen);
  }

  /** Writes it as an approved mapping. */
  public Change pin(Suggestion suggestion) {
    return assign("Pin " + pairOf(suggestion), "@approved ", List.of(suggestion));
  }

  private Change assign(String title, String status, List<Suggestion> chosen) {
    List<String> lines =
        chosen.stream()
            .map(it -> status + Words.spell(it.field()) + " = " + it.expression())
            .toList();
    return lines.isEmpty()
        ? new Change(title)
        : new Change(title, new Edits(model).addMembers(block, lines));
  }

  /** Notes in the map that these two are no pair, so that nobody is asked again. */
  public Change reject(Suggestion suggestion) {
    String line =
        "never "
            + Words.spell(table())
            + "."
            + Words.spell(suggestion.source())
            + " -> "
            + Words.spell(suggestion.field());
    Edits edits = new Edits(model);
    return new Change(
        "Reject " + pairOf(suggestion),
        map().all(Matching.class).stream()
            .findFirst()
            .map(rules -> edits.addMembers(rules, List.of(line)))
            .orElseGet(() -> edits.declareBefore(block, "matching {\n  " + line + "\n}")));
  }

  /** To accept all, and then to accept, pin or reject each of the best few. */
  public List<Change> fixes() {
    List<Change> fixes = new ArrayList<>();
    if (all.size() > 1) {
      fixes.add(accept("Accept all " + all.size() + " suggested mappings", all));
    }
    for (Suggestion each : all.subList(0, Math.min(all.size(), MOST_FIXES))) {
      String why = " (" + each.score() + ": " + each.reason() + ")";
      fixes.addAll(
          List.of(accept("Accept " + pairOf(each) + why, List.of(each)), pin(each), reject(each)));
    }
    return fixes;
  }

  private static String pairOf(Suggestion suggestion) {
    return suggestion.field() + " = " + suggestion.source();
  }
}
