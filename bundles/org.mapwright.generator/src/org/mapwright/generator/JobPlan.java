package org.mapwright.generator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Jobs;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.Outputs;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.lowering.LoweredJob;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Database;
import org.mapwright.model.Declaration;
import org.mapwright.model.Delivery;
import org.mapwright.model.Export;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.Named;
import org.mapwright.model.NamedFile;
import org.mapwright.model.RowSource;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.TypedValue;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.model.ViewSource;
import org.mapwright.runtime.engine.JobFacts;
import org.mapwright.runtime.engine.JobFile;
import org.mapwright.runtime.engine.JobTable;
import org.mapwright.runtime.store.Sha256;

/** Works out what the runtime is told of a job, beside what it runs. */
final class JobPlan {
  private final Analysis analysis;
  private final Job job;
  private final @Nullable LoweredJob lowered;
  private final List<JobTable.Join> joins;

  JobPlan(Analysis analysis, Job job) {
    this.analysis = analysis;
    this.job = job;
    this.lowered = job.getMappings().isEmpty() ? null : new LoweredJob(job);
    this.joins = lowered == null ? List.of() : lowered.joins();
  }

  /** For a job with table mappings, the map that those were lowered to. */
  List<WholeMap> sources() {
    return job.getMappings().isEmpty()
        ? analysis.maps().sourcesOf(job)
        : analysis.maps().sources().stream()
            .filter(map -> map.name().equals(LoweredJob.sourceName(job)))
            .toList();
  }

  WholeMap target() {
    return requireNonNull(analysis.maps().targetOf(sources().get(0)));
  }

  JobFacts facts() {
    List<WholeMap> maps = Stream.concat(Stream.of(target()), sources().stream()).toList();
    List<Object> texts = new ArrayList<>(List.of(Models.text(job), widths().toString()));
    maps.forEach(map -> map.parts().forEach(part -> texts.add(Models.text(part))));
    return new JobFacts(
        Objects.toString(job.getDescription(), ""),
        job.getTags(),
        Sha256.of(texts),
        analysis.jobs().before(job).stream().map(Job::getName).toList(),
        !job.getDestinations().isEmpty()
            || maps.stream()
                .flatMap(map -> map.all(Declaration.class).stream())
                .flatMap(it -> it.eCrossReferences().stream())
                .anyMatch(Database.class::isInstance),
        job.getKeep() == null ? 0 : Integer.parseInt(job.getKeep().getText()),
        Outputs.staysInRun(job),
        maps.stream()
            .flatMap(map -> map.all(ValueSet.class).stream())
            .filter(set -> set.getKind() == ValueSetKind.TRANSLATION)
            .map(
                set ->
                    set.getFile() instanceof TextLiteral file
                        ? file.getValue()
                        : Models.translationFile(set))
            .toList(),
        job.getFiles().stream().flatMap(this::file).toList(),
        target().all(Structure.class).stream()
            .filter(table -> !job.getMappings().isEmpty() || Jobs.takes(job, table))
            .map(this::table)
            .filter(table -> !table.fields().isEmpty())
            .toList());
  }

  /** Nothing, if no table mapping of the job reads that table. */
  private Stream<JobFile> file(NamedFile file) {
    RowSource table = file.getTable();
    return lowered == null
        ? Stream.of(new JobFile(analysis.maps().of(table).name(), table.getName(), file.getPath()))
        : lowered.nameOf(table).stream()
            .map(name -> new JobFile(LoweredJob.sourceName(job), name, file.getPath()));
  }

  /** The widths that the map declares, if the job's files have fixed ones. */
  Map<String, Integer> widths() {
    Map<String, Integer> widths = new TreeMap<>();
    if (Outputs.format(job).form().isFixed()) {
      for (Structure table : Outputs.tables(job)) {
        table.getFields().stream()
            .filter(field -> field.getWidth() != null)
            .forEach(
                field ->
                    widths.put(
                        table.getName() + "." + field.getName(),
                        Integer.valueOf(field.getWidth().getText())));
      }
    }
    return widths;
  }

  private JobTable table(Structure table) {
    List<Delivery> deliveries =
        target().objects().stream()
            .flatMap(object -> Models.only(Delivery.class, object.getMembers()).stream())
            .filter(delivery -> delivery.getStructure() == table)
            .toList();
    Set<String> objects = new LinkedHashSet<>();
    Set<String> tables = new LinkedHashSet<>();
    List<String> steps = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      BusinessObject object = (BusinessObject) delivery.eContainer();
      objects.add(Models.root(object).getName());
      for (EObject inner = object;
          inner instanceof BusinessObject each;
          inner = inner.eContainer()) {
        objects.add(each.getName());
        exportsOf(each).forEach(export -> addTables(Models.sourced(export).getSource(), tables));
      }
      steps.add(
          "Each "
              + object.getName()
              + " gives a row"
              + clause(" when ", delivery.getCondition())
              + " ("
              + JavaText.origin(delivery)
              + ")");
      exportsOf(object)
          .forEach(
              export ->
                  steps.add(
                      "  from "
                          + Models.sourced(export).getSource().getName()
                          + clause(" on ", export.getJoin())
                          + clause(" where ", export.getFilter())));
      delivery.getAssignments().stream()
          .filter(each -> Jobs.takes(job, each))
          .forEach(each -> steps.add("  " + Models.text(each)));
    }
    return new JobTable(
        table.getName(),
        job.getMappings().isEmpty()
            ? fields(table, deliveries)
            : table.getFields().stream().map(Named::getName).toList(),
        List.copyOf(objects),
        List.copyOf(tables),
        job.getMappings().isEmpty() ? steps : mappingSteps(table.getName()),
        joins.stream().filter(join -> join.table().equals(table.getName())).toList());
  }

  /** As the user wrote them, and not as they were lowered. */
  private List<String> mappingSteps(String table) {
    List<String> steps = new ArrayList<>();
    for (TableMapping mapping : job.getMappings()) {
      if (mapping.getStructure().getName().equals(table)) {
        steps.add("Its rows come " + Jobs.clauses(mapping) + " (" + JavaText.origin(mapping) + ")");
        mapping.getAssignments().stream()
            .filter(each -> Jobs.takes(job, each))
            .forEach(each -> steps.add("  " + Models.text(each)));
      }
    }
    return steps;
  }

  private Stream<Export> exportsOf(BusinessObject object) {
    return sources().stream()
        .flatMap(map -> map.exports().stream())
        .filter(export -> export.getObject() == object);
  }

  private static void addTables(RowSource source, Set<String> tables) {
    if (tables.add(source.getName())) {
      Models.within(ViewSource.class, source)
          .forEach(input -> addTables(input.getSource(), tables));
    }
  }

  /** A field is in the scope if it has a mapping, and all of its mappings are. */
  private List<String> fields(Structure table, List<Delivery> deliveries) {
    Map<TypedValue, Boolean> taken = new HashMap<>();
    deliveries.forEach(
        delivery ->
            delivery
                .getAssignments()
                .forEach(
                    each ->
                        taken.merge(each.getTarget(), Jobs.takes(job, each), Boolean::logicalAnd)));
    return table.getFields().stream()
        .filter(field -> taken.getOrDefault(field, job.getStatuses().isEmpty()))
        .map(Named::getName)
        .toList();
  }

  private static String clause(String word, @Nullable Expression expression) {
    return expression == null ? "" : word + Models.text(expression);
  }
}
