package org.mapwright.language.ide.edit;

import com.google.common.base.CharMatcher;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mapwright.language.Finding;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Layouts;
import org.mapwright.language.analysis.StandardLibrary;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.checks.Code;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Piece;
import org.mapwright.language.ide.navigation.Occurrence;
import org.mapwright.language.ide.navigation.Occurrences;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.text.Span;
import org.mapwright.model.Column;
import org.mapwright.model.GeneratedKey;
import org.mapwright.model.Named;
import org.mapwright.model.Table;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;
import org.mapwright.runtime.value.Refusal;

/** Renames an element everywhere, after trying out that every name still means what it did. */
public final class Rename {
  private Rename() {}

  /** The name at an offset, unless what it stands for must keep it. */
  public static Occurrence check(LiveModel model, String file, int offset) {
    Occurrence found =
        Occurrences.at(model, file, offset)
            .orElseThrow(() -> new Refusal("there is no known name here to rename"));
    String name = found.target().getName();
    obstacle(found.target())
        .ifPresent(
            reason -> {
              throw new Refusal(name + " cannot be renamed: " + reason);
            });
    for (Piece piece : model.pieces()) {
      if (piece.isBroken() && piece.mentions(name)) {
        throw new Refusal(
            "correct the syntax error in "
                + piece.slice().body().file()
                + " first: it may hide a use of "
                + name);
      }
    }
    return found;
  }

  private static Optional<String> obstacle(Named element) {
    if (StandardLibrary.holds(element)) {
      return Optional.of("it belongs to the library");
    }
    WholeMap map = Analysis.of(element).maps().find(element);
    if (map != null && map.isPublished()) {
      return Optional.of("it is published; rename it in the Target Map, and publish again");
    }
    if (element instanceof Column && element.eContainer() instanceof Table table) {
      return Optional.of(
          "it is the column's header in "
              + Layouts.label(table)
              + "; name it otherwise in a view, with `as`");
    }
    return stored(element);
  }

  private static Optional<String> stored(Named element) {
    if (element instanceof GeneratedKey) {
      return Optional.of(
          "the numbers that it has given are stored under its name, and would be given anew");
    }
    if (element instanceof ValueSet set && isTranslation(set) && set.getFile() == null) {
      return Optional.of("its translations are stored under its name");
    }
    if (element.eContainer() instanceof ValueSet set
        && (set.getFile() != null || isTranslation(set))) {
      return Optional.of("it is a header in the file of " + set.getName());
    }
    return Optional.empty();
  }

  private static boolean isTranslation(ValueSet set) {
    return set.getKind() == ValueSetKind.TRANSLATION;
  }

  public static Change to(String typed, LiveModel model, String file, int offset) {
    Named element = check(model, file, offset).target();
    String name = typed.replaceFirst("^`(.*)`$", "$1");
    if (name.isBlank() || CharMatcher.anyOf("`\r\n").matchesAnyOf(name)) {
      throw new Refusal("a name is not empty, and has no backtick or line break in it");
    }
    Change change =
        new Change(
            "Rename " + element.getName() + " to " + name,
            Occurrences.of(model, element).stream()
                .map(found -> new Edit(found.span(), spelling(name, found)))
                .toList());
    Map<Code, Long> before = count(errors(model));
    model
        .supposing(change, () -> newError(model, before).or(() -> confusion(model, change)))
        .ifPresent(
            reason -> {
              throw new Refusal("cannot rename to " + name + ": " + reason);
            });
    return change;
  }

  private static String spelling(String name, Occurrence place) {
    if (place.form() != Occurrence.Form.PLACEHOLDER) {
      return Words.spell(name);
    }
    if (CharMatcher.anyOf("{}\"'\\").matchesAnyOf(name)) {
      throw new Refusal("a message cannot show a value whose name has a brace, quote or backslash");
    }
    return name;
  }

  private static List<Finding> errors(LiveModel model) {
    return Findings.of(model, model.pieces()).stream()
        .map(Marker::finding)
        .filter(Finding::error)
        .toList();
  }

  private static Map<Code, Long> count(List<Finding> errors) {
    return errors.stream().collect(Collectors.groupingBy(Finding::code, Collectors.counting()));
  }

  private static Optional<String> newError(LiveModel model, Map<Code, Long> before) {
    List<Finding> errors = errors(model);
    Map<Code, Long> after = count(errors);
    return errors.stream()
        .filter(
            error -> after.getOrDefault(error.code(), 0L) > before.getOrDefault(error.code(), 0L))
        .min(Comparator.comparing(error -> error.code() != Code.DUPLICATE_NAME))
        .map(Finding::message);
  }

  /** A name that now hides another, or is hidden, shows in the number of its occurrences. */
  private static Optional<String> confusion(LiveModel model, Change change) {
    Span first = change.edits().get(0).span();
    int found =
        Occurrences.at(model, first.file(), first.offset())
            .map(renamed -> Occurrences.of(model, renamed.target()).size())
            .orElse(0);
    return found == change.edits().size()
        ? Optional.empty()
        : Optional.of("that name is in use, and in some places would stand for something else");
  }
}
