package org.mapwright.language.ide.live;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.mapwright.language.Remark;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.model.Event;
import org.mapwright.model.Job;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Test;

/** Works out which pieces a change can affect, by the names that they mention and declare. */
final class Ripple {
  private Ripple() {}

  /**
   * Makes those of the current pieces forget their links and findings that may no longer hold.
   *
   * @param changed the pieces that have come or gone
   */
  static void spread(List<Piece> changed, List<Piece> current) {
    Set<Piece> users = reach(changed, current, piece -> piece.declared, piece -> piece.mentioned);
    users.forEach(Piece::forgetLinks);
    // Whether something is unused depends on those that could use it.
    reach(users, current, piece -> piece.mentioned, piece -> piece.declared)
        .forEach(piece -> piece.remarks = null);
    // A job that chooses SQL Server brings its limits to tables and views that it does not name.
    boolean limitsChange =
        changed.stream()
            .flatMap(piece -> piece.all(Job.class).stream())
            .anyMatch(job -> job.eIsSet(MapwrightPackage.Literals.JOB__EXPORT_DATABASE));
    current.stream()
        .filter(piece -> limitsChange || seesWholeMap(piece))
        .forEach(piece -> piece.remarks = null);
  }

  private static Set<Piece> reach(
      Collection<Piece> from,
      List<Piece> all,
      Function<Piece, Set<String>> given,
      Function<Piece, Set<String>> taken) {
    Set<Piece> reached = new HashSet<>(from);
    Collection<Piece> frontier = from;
    while (!frontier.isEmpty()) {
      Set<String> names = new HashSet<>();
      frontier.forEach(piece -> names.addAll(given.apply(piece)));
      frontier =
          all.stream()
              .filter(piece -> !reached.contains(piece) && meet(names, taken.apply(piece)))
              .toList();
      reached.addAll(frontier);
    }
    return reached;
  }

  private static boolean meet(Set<String> a, Set<String> b) {
    return a.size() < b.size() ? !Collections.disjoint(b, a) : !Collections.disjoint(a, b);
  }

  /**
   * Maps, jobs, events and tests are checked against things that they do not name, and the message
   * for a duplicate or an unknown name speaks of other declarations.
   */
  private static boolean seesWholeMap(Piece piece) {
    return piece.slice().head().length() == 0
        || piece.declarations().stream()
            .anyMatch(it -> it instanceof Event || Layouts.looksAround(it) || it instanceof Test)
        || (piece.remarks != null && piece.remarks.stream().anyMatch(Remark::error));
  }
}
