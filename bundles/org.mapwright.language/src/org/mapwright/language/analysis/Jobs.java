package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Words;
import org.mapwright.model.Access;
import org.mapwright.model.Assignment;
import org.mapwright.model.Expression;
import org.mapwright.model.Job;
import org.mapwright.model.JoinedTable;
import org.mapwright.model.Named;
import org.mapwright.model.Structure;
import org.mapwright.model.TableMapping;
import org.mapwright.model.TypedValue;
import org.mapwright.model.Value;

/** What the jobs of a project lack, and how they depend on each other. */
public final class Jobs {
  private final Maps maps;
  private final Order<Job> order;

  /** Something that a job still needs before it can run. */
  public record Lack(String what, String help) {}

  Jobs(Maps maps) {
    this.maps = maps;
    this.order = new Order<>(maps.jobs(), this::before);
  }

  public static String input(Job job) {
    return Objects.toString(job.getInput(), "in");
  }

  public static String output(Job job) {
    return Objects.toString(job.getOutput(), "out");
  }

  /** The Target Map that a job names, or else that of its Source Maps; null if that is unknown. */
  public @Nullable WholeMap target(Job job) {
    if (job.getTarget() != null) {
      return Models.resolved(job.getTarget()) ? maps.find(job.getTarget()) : null;
    }
    return maps.sourcesOf(job).stream().findFirst().map(maps::targetOf).orElse(null);
  }

  /** Empty if the job is finished. */
  public List<Lack> lacks(Job job) {
    List<Lack> lacks = new ArrayList<>();
    if (job.getSources().isEmpty() && job.getCopies().isEmpty()) {
      lacks.add(new Lack("a Source Map to run", "add `run` and the name of a Source Map"));
    }
    WholeMap target = target(job);
    if (target != null
        && !job.getSources().isEmpty()
        && job.getMappings().isEmpty()
        && hasOnlyTables(job, target)
        && !target.all(Structure.class).isEmpty()) {
      lacks.add(
          new Lack(
              "a mapping, as " + target.name() + " has no business objects",
              deliver(target.all(Structure.class).get(0))));
    }
    job.getMappings().forEach(mapping -> lacks(job, mapping, lacks));
    for (Structure table : job.getMappings().isEmpty() ? List.<Structure>of() : job.getTables()) {
      if (Models.resolved(table)
          && job.getMappings().stream().noneMatch(mapping -> mapping.getStructure() == table)) {
        lacks.add(new Lack("a mapping for " + table.getName(), deliver(table)));
      }
    }
    return lacks;
  }

  /**
   * An export shows that there is to be an object, and has an error of its own if there is none.
   */
  private boolean hasOnlyTables(Job job, WholeMap target) {
    return target.objects().isEmpty()
        && job.getSources().stream()
            .filter(Models::resolved)
            .allMatch(source -> maps.of(source).exports().isEmpty());
  }

  private static String deliver(Structure table) {
    return "add `deliver " + table.getName() + " from ... { }`";
  }

  private static void lacks(Job job, TableMapping mapping, List<Lack> lacks) {
    Structure table = mapping.getStructure();
    if (!Models.resolved(table) || !takes(job, table)) {
      return;
    }
    if (mapping.getSources().isEmpty()) {
      lacks.add(new Lack("the source of " + table.getName(), "add `from` and a table"));
    }
    List<TypedValue> assigned =
        mapping.getAssignments().stream().map(Assignment::getTarget).toList();
    List<String> open =
        table.getFields().stream()
            .filter(
                field ->
                    !assigned.contains(field)
                        && field.getType() != null
                        && !field.getType().isOptional()
                        && !field.isNumbered())
            .map(Named::getName)
            .toList();
    if (mapping.getAssignments().stream().noneMatch(assignment -> takes(job, assignment))) {
      lacks.add(
          new Lack(
              "a mapped field of " + table.getName(),
              assigned.isEmpty()
                  ? "add `FIELD = ...` between the braces"
                  : "give a mapping a status that `fields` names"));
    } else if (job.getStatuses().isEmpty()
        && !open.isEmpty()
        && assigned.stream().allMatch(Models::resolved)) {
      lacks.add(
          new Lack(
              "a mapping for " + String.join(", ", open) + " of " + table.getName(),
              "add `" + open.get(0) + " = ...`"));
    }
  }

  /** The table of a mapping's join that a column's name or path refers to. */
  public static Optional<JoinedTable> tableOf(Expression column) {
    Value qualifier = column instanceof Access access ? Models.named(access.getReceiver()) : null;
    Shapes shapes = Analysis.of(column).shapes();
    return Stream.ofNullable(Models.around(TableMapping.class, column))
        .flatMap(mapping -> mapping.getSources().stream())
        .filter(
            table ->
                qualifier == null
                    ? shapes.of(table.getSource()).indexOf(requireNonNull(Models.named(column)))
                        >= 0
                    : qualifier == (table.getName() == null ? table.getSource() : table))
        .findFirst();
  }

  /** What a mapping says between its table's name and its brace, on one line. */
  public static String clauses(TableMapping mapping) {
    String text =
        Streams.stream(NodeModelUtils.getNode(mapping).getLeafNodes())
            .takeWhile(leaf -> !leaf.getText().equals("{"))
            .dropWhile(leaf -> !Words.of(leaf).equals("from"))
            .map(leaf -> leaf.isHidden() ? " " : Words.of(leaf))
            .reduce(
                "", (line, word) -> line.endsWith(" ") && word.equals(" ") ? line : line + word);
    return text.strip();
  }

  /** Whether a target table is in a job's scope. */
  public static boolean takes(Job job, Structure table) {
    return job.getTables().isEmpty() || job.getTables().contains(table);
  }

  /** Whether a mapping has a status that is in a job's scope. */
  public static boolean takes(Job job, Assignment mapping) {
    return job.getStatuses().isEmpty() || job.getStatuses().contains(mapping.getStatus());
  }

  /**
   * The jobs that must run before this one: those that it names, or else those that write the
   * folder that it reads. Jobs that work in place, with one folder for both, form no chain.
   */
  public List<Job> before(Job job) {
    List<Job> named = job.getAfter().stream().filter(Models::resolved).toList();
    List<Job> writers =
        maps.jobs().stream()
            .filter(
                other ->
                    !Outputs.staysInRun(other)
                        && !isSame(input(other), output(other))
                        && isSame(output(other), input(job)))
            .toList();
    return Collections.disjoint(named, writers)
        ? Stream.concat(named.stream(), writers.stream()).toList()
        : named;
  }

  private static boolean isSame(String folder, String other) {
    try {
      return Path.of(folder).normalize().equals(Path.of(other).normalize());
    } catch (InvalidPathException e) {
      return false; // Such a name has an error of its own.
    }
  }

  /** Each job after those that it needs. */
  public Order<Job> order() {
    return order;
  }
}
