package org.mapwright.language.scoping;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Access;
import org.mapwright.model.Constant;
import org.mapwright.model.Event;
import org.mapwright.model.Job;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Named;
import org.mapwright.model.NamedFile;
import org.mapwright.model.Parameter;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;

/** The names in a job's scope and in its table mappings, which see all Source Maps of the job. */
final class JobScopes {
  private final Analysis analysis;
  private final ValueScopes values;

  JobScopes(Analysis analysis, ValueScopes values) {
    this.analysis = analysis;
    this.values = values;
  }

  /** The rules for the references that only jobs have. */
  Map<EReference, Function<EObject, Names>> rules() {
    return Map.of(
        Literals.JOB__AFTER,
        at -> Names.of("job", Models.byName(analysis.maps().jobs())),
        Literals.JOB__TABLES,
        this::structures,
        Literals.TABLE_MAPPING__STRUCTURE,
        this::structures,
        Literals.JOINED_TABLE__SYSTEM,
        this::systems,
        Literals.JOINED_TABLE__SOURCE,
        at -> tables(at, ((JoinedTable) at).getSystem()),
        Literals.NAMED_FILE__SYSTEM,
        this::systems,
        Literals.NAMED_FILE__TABLE,
        at -> tables(at, ((NamedFile) at).getSystem()));
  }

  /** The names at a place within a table mapping; null for a reference that has the usual rule. */
  @Nullable Names inMapping(EObject at, EReference reference, TableMapping mapping) {
    if (reference == Literals.ASSIGNMENT__TARGET) {
      return values.columns(mapping.getStructure());
    }
    if (reference == Literals.USER_RESPONSE__EVENT) {
      return declared("event", at, List.of(), List.of(Event.class));
    }
    if (reference == Literals.CALL__ROUTINE) {
      Names rules = declared("rule or function", at, List.of(), List.of(Routine.class));
      return new Names(
          rules.what(),
          with(rules.layers(), analysis.library().functionsInAnyCase()),
          rules.complete());
    }
    if (reference == Literals.ACCESS__VALUE) {
      return accessible((Access) at, mapping);
    }
    return reference == Literals.REFERENCE__VALUE ? visible(at, mapping) : null;
  }

  private static List<Map<String, ? extends EObject>> with(
      List<Map<String, ? extends EObject>> layers, Map<String, ? extends EObject> last) {
    List<Map<String, ? extends EObject>> all = new ArrayList<>(layers);
    all.add(last);
    return all;
  }

  private static Job job(EObject at) {
    return requireNonNull(EcoreUtil2.getContainerOfType(at, Job.class));
  }

  private Names structures(EObject at) {
    WholeMap target = analysis.jobs().target(job(at));
    return target == null || target.isPublished()
        ? Names.UNKNOWN
        : Names.of("structure", target.named(Structure.class));
  }

  private Names systems(EObject at) {
    List<SourceMap> run = job(at).getSources();
    return new Names(
        "Source Map %s that this job runs",
        List.of(Models.byName(run)), !run.isEmpty() && run.stream().allMatch(Models::resolved));
  }

  private Names tables(EObject at, @Nullable SourceMap system) {
    if (system == null) {
      return declared("table or view", at, List.of(), List.of(RowSource.class));
    }
    return system.eIsProxy()
        ? Names.UNKNOWN
        : Names.of(
            "table or view %s in " + system.getName(),
            analysis.maps().of(system).named(RowSource.class));
  }

  private Names declared(
      String what,
      EObject at,
      List<Map<String, ? extends EObject>> nearer,
      List<Class<? extends Named>> types) {
    List<Map<String, ? extends EObject>> layers = new ArrayList<>(nearer);
    analysis
        .maps()
        .sourcesOf(job(at))
        .forEach(map -> types.forEach(type -> layers.add(map.named(type))));
    return new Names(what, layers, systems(at).complete());
  }

  /** In the condition of a join, the tables up to that join. */
  private static List<JoinedTable> tablesAt(EObject at, TableMapping mapping) {
    JoinedTable join = Models.around(JoinedTable.class, at);
    return join == null
        ? mapping.getSources()
        : mapping.getSources().subList(0, mapping.getSources().indexOf(join) + 1);
  }

  private Names visible(EObject at, TableMapping mapping) {
    List<JoinedTable> tables = tablesAt(at, mapping);
    List<Map<String, ? extends EObject>> layers = new ArrayList<>();
    boolean beforeDot = at.eContainer() instanceof Access;
    if (beforeDot) {
      layers.add(
          Models.byName(
              tables.stream()
                  .<Value>map(table -> table.getName() == null ? table.getSource() : table)
                  .toList()));
      layers.addAll(systems(at).layers());
    }
    tables.forEach(table -> layers.add(analysis.shapes().of(table.getSource()).values()));
    Names all =
        declared(
            beforeDot ? "table or alias" : "column or value",
            at,
            layers,
            List.of(Constant.class, Parameter.class, ValueSet.class));
    boolean known =
        !tables.isEmpty()
            && tables.stream()
                .allMatch(table -> analysis.shapes().of(table.getSource()).isComplete());
    return new Names(all.what(), all.layers(), all.complete() && known);
  }

  private Names accessible(Access access, TableMapping mapping) {
    Value receiver = Models.named(access.getReceiver());
    if (receiver == null || receiver.eIsProxy()) {
      return new Names("field %s here", List.of(), receiver == null);
    }
    if (receiver instanceof SourceMap system) {
      List<RowSource> joined =
          tablesAt(access, mapping).stream().map(JoinedTable::getSource).toList();
      return new Names(
          "table %s of " + system.getName() + " in this join",
          List.of(
              Models.byName(
                  joined.stream()
                      .filter(
                          table ->
                              Models.resolved(table)
                                  && analysis.maps().of(table) == analysis.maps().of(system))
                      .toList())),
          !joined.isEmpty() && joined.stream().allMatch(Models::resolved));
    }
    EObject holder = receiver instanceof JoinedTable alias ? alias.getSource() : receiver;
    return holder == null ? Names.UNKNOWN : values.columns(holder);
  }
}
