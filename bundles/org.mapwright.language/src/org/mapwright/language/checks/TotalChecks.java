package org.mapwright.language.checks;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.mapwright.language.analysis.Aggregation;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.types.DeclaredTypes;
import org.mapwright.language.types.Type;
import org.mapwright.model.Call;
import org.mapwright.model.Job;
import org.mapwright.model.Total;
import org.mapwright.runtime.value.Spelling;

/** A control total has two sides that can be compared. */
public class TotalChecks extends Checks {
  @Check
  public void aTotalIsASumOrACount(Total total) {
    if (map().isPublished()) {
      return;
    }
    if (!(total.getMeasure() instanceof Call call)
        || (Models.resolved(call.getRoutine()) && !isSumOrCount(call))) {
      refuse(
          total,
          "a control total is a sum or a count",
          "write: total " + total.getName() + " = sum(amount) from ... by ...");
    }
    requireCondition(total.getFilter());
    total.getGroups().forEach(group -> requireValue(group, "a group"));
  }

  private static boolean isSumOrCount(Call call) {
    return Aggregation.isAggregate(call)
        && List.of("sum", "count").contains(call.getRoutine().getName());
  }

  @Check
  public void theSourceSideMatchesTheTargetSide(Total total) {
    WholeMap target = analysis().maps().targetOf(map());
    if (target == null || target == map()) {
      return;
    }
    Total other = target.named(Total.class).get(total.getName());
    if (other == null) {
      refuse(
          total,
          target.name() + " has no control total " + total.getName(),
          Spelling.nearest(total.getName(), target.named(Total.class).keySet())
              .map(near -> "did you mean `" + near + "`?")
              .orElse("declare the target's side there"));
      return;
    }
    List<Type> own = groups(total, analysis());
    List<Type> wanted = groups(other, analysis());
    if (!own.equals(wanted) && !own.contains(Type.UNKNOWN) && !wanted.contains(Type.UNKNOWN)) {
      refuse(
          total,
          "the target groups "
              + total.getName()
              + " by "
              + describe(wanted)
              + ", but this by "
              + describe(own),
          "group both sides alike");
    }
  }

  /** The kinds of a total's groups. */
  public static List<Type> groups(Total total, Analysis analysis) {
    return Stream.concat(
            total.getGroups().stream().map(analysis.types()::of),
            total.getGroupTypes().stream().map(DeclaredTypes::of))
        .map(
            type ->
                type instanceof Type.Scalar scalar ? Type.of(scalar.data().kind()) : Type.UNKNOWN)
        .toList();
  }

  private static String describe(List<Type> groups) {
    return groups.isEmpty()
        ? "nothing"
        : groups.stream().map(Type::toString).collect(Collectors.joining(" and "));
  }

  @Check
  public void everyTotalHasASourceSide(Job job) {
    List<WholeMap> sources = analysis().maps().sourcesOf(job);
    WholeMap target =
        sources.isEmpty() || sources.size() < job.getSources().size()
            ? null
            : analysis().maps().targetOf(sources.get(0));
    if (target == null || !job.getMappings().isEmpty()) {
      return;
    }
    Set<String> given =
        sources.stream()
            .flatMap(source -> source.named(Total.class).keySet().stream())
            .collect(Collectors.toSet());
    List<Total> open =
        target.all(Total.class).stream().filter(total -> !given.contains(total.getName())).toList();
    if (!open.isEmpty() && target.named(Total.class).keySet().containsAll(given)) {
      refuse(
          job,
          "no Source Map of this job has its side of the control total " + names(open),
          "add `total "
              + open.get(0).getName()
              + " = sum(...) from ...` to "
              + sources.get(0).name());
    }
  }

  private void refuse(EObject place, String message, String help) {
    report(Code.INVALID_TOTAL, message, help, place);
  }
}
