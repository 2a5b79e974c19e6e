package org.mapwright.language.scoping;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.Access;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Call;
import org.mapwright.model.Delivery;
import org.mapwright.model.Event;
import org.mapwright.model.ExpectedRows;
import org.mapwright.model.Export;
import org.mapwright.model.Flag;
import org.mapwright.model.GivenObject;
import org.mapwright.model.Job;
import org.mapwright.model.Let;
import org.mapwright.model.LookupRule;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Named;
import org.mapwright.model.Parameter;
import org.mapwright.model.Primitive;
import org.mapwright.model.Relationship;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.RowsStep;
import org.mapwright.model.Rule;
import org.mapwright.model.Select;
import org.mapwright.model.Structure;
import org.mapwright.model.Table;
import org.mapwright.model.TableMapping;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.Variable;
import org.mapwright.runtime.value.Kind;

/** The names that each kind of reference can use. */
public final class Scopes {
  private final Analysis analysis;
  private final ValueScopes values;
  private final JobScopes jobs;
  private final Map<EReference, Function<EObject, Names>> rules = new HashMap<>();

  public Scopes(Analysis analysis) {
    this.analysis = analysis;
    this.values = new ValueScopes(analysis);
    this.jobs = new JobScopes(analysis, values);
    rules.putAll(jobs.rules());
    rules.put(Literals.JOB__TARGET, at -> maps("Target Map", analysis.maps().targets()));
    rules.put(Literals.SOURCE_MAP__TARGET, at -> maps("Target Map", analysis.maps().targets()));
    rules.put(Literals.JOB__SOURCES, at -> maps("Source Map", analysis.maps().sources()));
    rules.put(Literals.SETTING__PARAMETER, this::parameters);
    rules.put(Literals.TYPE_REFERENCE__DEFINITION, this::types);
    rules.put(Literals.LOOKUP_RULE__SET, at -> declared("value set", ValueSet.class, at));
    rules.put(Literals.LOOKUP_RULE__COLUMN, at -> values.columns(((LookupRule) at).getSet()));
    rules.put(
        Literals.REACTION__FLAG,
        at -> flags(at.eContainer() instanceof Call call ? call.getRoutine() : at.eContainer()));
    rules.put(Literals.PASS_ON__FLAG, at -> flags(Models.around(Rule.class, at)));
    rules.put(Literals.RAISE__FLAG, at -> flags(Models.around(Rule.class, at)));
    rules.put(Literals.USER_RESPONSE__EVENT, at -> declared("event", Event.class, at));
    rules.put(Literals.TARGET_FIELD__REFERENCED, at -> declared("structure", Structure.class, at));
    rules.put(Literals.CONSTRAINT__REFERENCED, at -> declared("structure", Structure.class, at));
    rules.put(Literals.CONSTRAINT__FIELDS, at -> values.columns(at.eContainer()));
    rules.put(Literals.CONTROL_FIGURE__COLUMN, at -> values.columns(at.eContainer().eContainer()));
    rules.put(Literals.REPETITION__COUNTER, at -> values.columns(at.eContainer()));
    rules.put(Literals.DELIVERY__STRUCTURE, at -> declared("structure", Structure.class, at));
    rules.put(Literals.ORDERING__VALUE, at -> values.members((BusinessObject) at.eContainer()));
    rules.put(
        Literals.RELATIONSHIP__TARGET,
        at -> Names.of("object", analysis.maps().of(at).objectsByName()));
    rules.put(
        Literals.MATCH__FIELD,
        at -> values.externals(((Relationship) at.eContainer()).getTarget()));
    rules.put(Literals.ASSIGNMENT__TARGET, this::assignable);
    rules.put(
        Literals.TOTAL__SOURCE,
        at ->
            declared(
                analysis.maps().of(at).isTarget() ? "structure" : "table or view",
                RowSource.class,
                at));
    rules.put(Literals.VIEW_SOURCE__SOURCE, at -> declared("table or view", RowSource.class, at));
    rules.put(Literals.EXPORT__SOURCE, at -> declared("table or view", RowSource.class, at));
    rules.put(
        Literals.EXPORT__OBJECT,
        at -> objects(at, at.eContainer() instanceof Export parent ? parent.getObject() : null));
    rules.put(
        Literals.ALL_COLUMNS__QUALIFIER, at -> values.qualifiers(at, (Select) at.eContainer()));
    rules.put(Literals.REFERENCE__VALUE, values::visible);
    rules.put(Literals.ACCESS__VALUE, at -> values.accessible((Access) at));
    rules.put(Literals.CALL__ROUTINE, this::routines);
    rules.put(
        Literals.LIBRARY_FUNCTION__BOUND,
        at -> Names.of("parameter", Models.byName(((Routine) at).getParameters())));
    addDatabaseRules();
    addStoreRules();
    addTestRules();
  }

  private void addStoreRules() {
    rules.put(Literals.STORE__MAP, at -> maps("map", analysis.maps().all()));
    rules.put(Literals.COPY__FROM, at -> Names.of("store", analysis.maps().stores()));
    rules.put(Literals.COPY__TO, at -> Names.of("store", analysis.maps().stores()));
  }

  private void addDatabaseRules() {
    Stream.of(
            Literals.JOB__EXPORT_DATABASE,
            Literals.TABLE__DATABASE,
            Literals.STORE__DATABASE,
            Literals.VALUE_SET__DATABASE,
            Literals.DESTINATION__DATABASE)
        .forEach(
            reference ->
                rules.put(
                    reference,
                    at -> Names.of("database", Models.byName(analysis.maps().databases()))));
    rules.put(
        Literals.ROUTE__STRUCTURE,
        at ->
            ((Job) at.eContainer().eContainer())
                .getSources().stream()
                    .filter(Models::resolved)
                    .findFirst()
                    .map(source -> inBoth("structure", source, map -> map.named(Structure.class)))
                    .orElse(Names.UNKNOWN));
  }

  private void addTestRules() {
    rules.put(
        Literals.ROWS_STEP__SOURCE,
        at ->
            at instanceof ExpectedRows
                ? inBoth("structure", at, map -> map.named(Structure.class))
                : inBoth(
                    "table or value set",
                    at,
                    map ->
                        Models.byName(
                            Stream.<Value>concat(
                                    map.all(Table.class).stream(), map.all(ValueSet.class).stream())
                                .toList())));
    rules.put(Literals.ROWS_STEP__COLUMNS, at -> values.columns(((RowsStep) at).getSource()));
    rules.put(
        Literals.GIVEN_OBJECT__OBJECT,
        at ->
            objects(at, at.eContainer() instanceof GivenObject parent ? parent.getObject() : null));
    rules.put(
        Literals.EXPECTED_EVENT__EVENT, at -> inBoth("event", at, map -> map.named(Event.class)));
    rules.put(
        Literals.EXPECTATION__FLAGS,
        at -> {
          List<Routine> called =
              Models.within(Call.class, at).stream().map(Call::getRoutine).toList();
          List<Flag> flags =
              called.stream()
                  .flatMap(routine -> analysis.library().flagsOf(routine).stream())
                  .toList();
          return new Names(
              "flag %s that this expression can raise",
              List.of(Models.byName(flags)), called.stream().allMatch(Models::resolved));
        });
  }

  public Names at(EObject context, EReference reference) {
    TableMapping mapping = Models.around(TableMapping.class, context);
    Names inMapping = mapping == null ? null : jobs.inMapping(context, reference, mapping);
    return inMapping == null
        ? rules.getOrDefault(reference, at -> Names.UNKNOWN).apply(context)
        : inMapping;
  }

  private static Names maps(String what, Collection<WholeMap> maps) {
    return Names.of(what, Models.byName(maps.stream().map(WholeMap::first).toList()));
  }

  private Names declared(String what, Class<? extends Named> type, EObject at) {
    return Names.of(what, analysis.maps().of(at).named(type));
  }

  /** A Source Map's test also sees its Target Map, unless only the published part is there. */
  private Names inBoth(
      String what, EObject at, Function<WholeMap, Map<String, ? extends EObject>> names) {
    WholeMap own = analysis.maps().of(at);
    WholeMap target = analysis.maps().targetOf(own);
    return new Names(
        what,
        List.of(names.apply(own), names.apply(target == null ? own : target)),
        target != null && !target.isPublished());
  }

  private Names parameters(EObject setting) {
    if (!(setting.eContainer() instanceof Job job)) {
      return inBoth("parameter", setting, map -> map.named(Parameter.class));
    }
    List<Names> each =
        job.getSources().stream()
            .filter(Models::resolved)
            .map(source -> inBoth("parameter", source, map -> map.named(Parameter.class)))
            .toList();
    return new Names(
        "parameter",
        each.stream().flatMap(names -> names.layers().stream()).toList(),
        !each.isEmpty()
            && each.size() == job.getSources().size()
            && each.stream().allMatch(Names::complete));
  }

  private Names types(EObject at) {
    WholeMap map = analysis.maps().find(at);
    if (map == null) {
      return Names.of("type", analysis.library().types());
    }
    Map<String, Primitive> primitives =
        map.once(
            "primitives",
            () ->
                Models.byName(
                    Stream.of(Kind.values())
                        .map(kind -> analysis.library().types().get(kind.word()))
                        .toList()));
    return at.eContainer().eContainer() instanceof Rule && at.eContainer() instanceof Variable
        ? new Names("type", List.of(primitives, map.objectsByName()), true)
        : Names.of("type", primitives);
  }

  private Names flags(@Nullable EObject raiser) {
    if (raiser == null || raiser.eIsProxy()) {
      return Names.UNKNOWN;
    }
    return Names.of(
        "flag %s that " + ((Named) raiser).getName() + " raises",
        Models.byName(analysis.library().flagsOf(raiser)));
  }

  private Names routines(EObject at) {
    WholeMap map = analysis.maps().find(at);
    return new Names(
        "rule or function",
        List.of(
            map == null ? Map.of() : map.named(Routine.class),
            analysis.library().functions(),
            analysis.library().functionsInAnyCase()),
        true);
  }

  private Names objects(EObject at, @Nullable BusinessObject parent) {
    if (parent != null) {
      return parent.eIsProxy()
          ? Names.UNKNOWN
          : Names.of("child %s of " + parent.getName(), Models.byName(Models.children(parent)));
    }
    WholeMap target = analysis.maps().targetOf(analysis.maps().of(at));
    return target == null
        ? Names.UNKNOWN
        : Names.of("root object", target.named(BusinessObject.class));
  }

  private Names assignable(EObject assignment) {
    EObject owner = assignment.eContainer();
    if (owner instanceof Delivery delivery) {
      return values.columns(delivery.getStructure());
    }
    if (owner instanceof Export export) {
      return values.externals(export.getObject());
    }
    if (owner instanceof GivenObject given) {
      return values.externals(given.getObject());
    }
    return Names.of(
        "var",
        Models.byName(
            Models.only(Let.class, ValueScopes.locals(assignment)).stream()
                .filter(Let::isMutable)
                .toList()));
  }
}
