package org.mapwright.portal.maps;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.mapwright.language.Finding;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.DatabaseOption;
import org.mapwright.model.Event;
import org.mapwright.model.Named;
import org.mapwright.model.Relationship;
import org.mapwright.model.Structure;
import org.mapwright.model.Supply;
import org.mapwright.model.Table;
import org.mapwright.model.TextLiteral;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.portal.web.Denial;
import org.mapwright.project.Project;
import org.mapwright.project.ProjectFiles;

/**
 * The facts of the maps that pages need. Unlike the model, any number of threads can read them.
 *
 * @param structures the fields of each target table
 * @param ownPaths the files and folders, beside the maps, that say what a run does
 * @param computesFileNames whether a parameter could end up in the name of a file
 */
public record Catalogue(
    ProjectFiles files,
    List<Finding> errors,
    List<JobCard> jobs,
    List<Translation> translations,
    Wordings wordings,
    Map<String, ObjectCard> objects,
    Map<String, List<String>> structures,
    List<String> ownPaths,
    boolean computesFileNames) {

  /** A type of business object. {@code related} leads from a relationship's name to its type. */
  public record ObjectCard(int depth, List<String> externals, Map<String, String> related) {}

  static Catalogue of(Project project) {
    // Checking the Java too would take many times as long, and a run does that in any case.
    List<Finding> findings = project.compilation().workspace().check();
    Analysis analysis = project.compilation().workspace().analysis();
    List<WholeMap> maps = analysis.maps().all();
    List<ValueSet> sets = all(maps, ValueSet.class);
    Map<String, ObjectCard> objects = new LinkedHashMap<>();
    maps.forEach(map -> map.objects().forEach(it -> objects.putIfAbsent(it.getName(), card(it))));
    Map<String, List<String>> structures = new LinkedHashMap<>();
    all(maps, Structure.class).forEach(it -> structures.put(it.getName(), names(it.getFields())));
    return new Catalogue(
        project.files(),
        findings.stream().filter(Finding::error).toList(),
        analysis.maps().jobs().stream()
            .filter(job -> job.getName() != null)
            .map(job -> JobCard.of(job, project.compilation().workspace(), findings))
            .toList(),
        translations(sets, findings, project.compilation().workspace()),
        Wordings.of(all(maps, Event.class)),
        objects,
        structures,
        ownPaths(analysis),
        sets.stream()
            .anyMatch(
                set ->
                    !set.getArguments().isEmpty()
                        || (set.getFile() != null && !(set.getFile() instanceof TextLiteral))));
  }

  private static List<String> ownPaths(Analysis analysis) {
    return Stream.concat(
            all(analysis.maps().all(), Table.class).stream().map(Table::getDescriptors),
            analysis.maps().databases().stream()
                .flatMap(database -> database.getOptions().stream())
                .filter(option -> option.getSupply() == Supply.FILE)
                .map(DatabaseOption::getText))
        .filter(Objects::nonNull)
        .toList();
  }

  private static List<Translation> translations(
      List<ValueSet> sets, List<Finding> findings, Workspace workspace) {
    List<ValueSet> sound =
        sets.stream()
            .filter(set -> set.getKind() == ValueSetKind.TRANSLATION && set.getName() != null)
            .filter(
                set -> findings.stream().noneMatch(it -> it.error() && workspace.isWithin(it, set)))
            .toList();
    return sound.stream()
        .map(
            set ->
                Translation.of(
                    set,
                    sound.stream().filter(it -> it.getName().equals(set.getName())).count() > 1))
        .toList();
  }

  static <T extends Named> List<T> all(List<WholeMap> maps, Class<T> type) {
    return maps.stream()
        .flatMap(map -> map.all(type).stream())
        .filter(element -> element.getName() != null)
        .toList();
  }

  static List<String> names(List<? extends Named> elements) {
    return elements.stream().map(Named::getName).filter(Objects::nonNull).toList();
  }

  private static ObjectCard card(BusinessObject object) {
    Map<String, String> related = new HashMap<>();
    for (Relationship relationship : Models.only(Relationship.class, object.getMembers())) {
      if (Models.resolved(relationship.getTarget())) {
        related.put(relationship.getName(), relationship.getTarget().getName());
      }
    }
    int depth = 0;
    for (EObject above = object.eContainer();
        above instanceof BusinessObject;
        above = above.eContainer()) {
      depth++;
    }
    return new ObjectCard(depth, names(Models.externals(object)), related);
  }

  /** How far below its root a type is. One that the maps do not name counts as a root. */
  public int depth(String type) {
    ObjectCard card = objects.get(type);
    return card == null ? 0 : card.depth();
  }

  public Optional<JobCard> findJob(String name) {
    return jobs.stream().filter(job -> job.name().equals(name)).findFirst();
  }

  public JobCard job(String name) {
    return findJob(name).orElseThrow(() -> Denial.notFound("job " + name));
  }

  public Translation translation(String id) {
    return translations.stream()
        .filter(set -> set.id().equals(id))
        .findFirst()
        .orElseThrow(() -> Denial.notFound("translation " + id));
  }
}
