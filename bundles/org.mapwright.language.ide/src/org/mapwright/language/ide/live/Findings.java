package org.mapwright.language.ide.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.mapwright.language.Echoes;
import org.mapwright.language.Finding;
import org.mapwright.language.Remark;
import org.mapwright.language.checks.Code;
import org.mapwright.language.types.Problem;
import org.mapwright.model.Routine;

/**
 * The findings of a live model. A declaration with a syntax error reports only that, and the others
 * keep quiet about the names that it has lost, and if it is a rule, about its calls.
 */
public final class Findings {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d_]+");
  private static final Set<Code> ABOUT_ABSENCE =
      EnumSet.of(Code.UNKNOWN_NAME, Code.UNEXPORTED_OBJECT, Code.INVALID_TOTAL, Code.INVALID_JOB);

  private Findings() {}

  /** Checks one of the pieces that await it, so that {@link #of} need not; false if none does. */
  public static boolean checkNext(LiveModel model) {
    return model.unchecked().map(Findings::remarks).isPresent();
  }

  /** All findings, with one for one mistake, in the order of files and lines. */
  public static List<Marker> of(LiveModel model) {
    List<Marker> markers = new ArrayList<>(of(model, model.pieces()));
    markers.sort(
        Comparator.<Marker, String>comparing(marker -> marker.span().file())
            .thenComparingInt(marker -> marker.span().offset()));
    Set<Finding> kept = new HashSet<>(Echoes.drop(markers.stream().map(Marker::finding).toList()));
    return markers.stream().filter(marker -> kept.contains(marker.finding())).toList();
  }

  /** The findings of some pieces, even those that repeat one elsewhere. */
  public static List<Marker> of(LiveModel model, List<Piece> pieces) {
    Set<String> lost = new HashSet<>();
    model.pieces().forEach(piece -> piece.parsed.lost().forEach(name -> lost.addAll(words(name))));
    Set<String> damaged = new HashSet<>();
    model.pieces().stream()
        .filter(Piece::isBroken)
        .forEach(piece -> piece.all(Routine.class).forEach(rule -> damaged.add(rule.getName())));
    List<Marker> markers = new ArrayList<>();
    for (Piece piece : pieces) {
      for (Remark remark : remarks(piece)) {
        if (!ABOUT_ABSENCE.contains(remark.code())
            || Collections.disjoint(lost, words(remark.message()))) {
          markers.add(model.mark(remark, piece.span(remark.offset(), remark.length())));
        }
      }
    }
    markers.removeIf(
        it ->
            it.finding().code() != Code.SYNTAX
                && !Collections.disjoint(damaged, words(it.finding().source())));
    return markers.stream().distinct().toList();
  }

  /** Marks the name of the element that a check from outside the language complains about. */
  public static Marker of(LiveModel model, Problem problem) {
    Remark remark =
        new Remark(
            problem.code(), problem.code().isError(), problem.message(), problem.help(), 0, 0);
    return model.mark(remark, Piece.nameOf(problem.element()));
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static List<Remark> remarks(Piece piece) {
    Remark mistake = piece.parsed.mistake();
    if (mistake != null) {
      return List.of(mistake);
    }
    if (piece.remarks == null) {
      piece.remarks = Remark.check(piece.parsed.resource());
    }
    return piece.remarks;
  }
}
