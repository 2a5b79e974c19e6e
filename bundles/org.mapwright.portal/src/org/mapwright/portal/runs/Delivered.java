package org.mapwright.portal.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mapwright.portal.maps.Catalogue;
import org.mapwright.portal.web.Words;

/**
 * How much of a type of object a run delivered.
 *
 * @param more how many more it rejected than a baseline did
 */
public record Delivered(String type, int depth, Run.Fates fates, long more) {
  public static Delivered of(
      String name, int depth, Run run, @Nullable Run baseline, List<String> types) {
    Run.Fates fates = run.fates(types);
    return new Delivered(
        name,
        depth,
        fates,
        baseline == null ? 0 : fates.rejected() - baseline.fates(types).rejected());
  }

  public static List<Delivered> byType(Run run, @Nullable Run baseline, Catalogue catalogue) {
    return run.types().stream()
        .map(type -> of(type, Math.min(3, catalogue.depth(type)), run, baseline, List.of(type)))
        .toList();
  }

  public String change() {
    return Words.change(more);
  }

  public boolean worse() {
    return more > 0;
  }
}
