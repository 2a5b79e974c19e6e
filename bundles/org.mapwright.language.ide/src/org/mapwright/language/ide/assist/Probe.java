package org.mapwright.language.ide.assist;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EReference;
import org.mapwright.language.ide.live.Link;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Slice;
import org.mapwright.language.ide.syntax.Reading;
import org.mapwright.language.ide.syntax.Repair;
import org.mapwright.language.ide.syntax.Terminal;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.MapwrightPackage;

/**
 * Learns what can stand at a caret. The grammar says which keywords and which kinds of name; for
 * each kind, the text is completed with a dummy name until it parses, to get that name's scope.
 */
final class Probe {
  private static final int MOST_FILLERS = 8;

  private final LiveModel model;
  private final Caret caret;
  private final String before;
  private final Reading reading;

  private Probe(LiveModel model, Caret caret, String before) {
    this.model = model;
    this.caret = caret;
    this.before = before;
    this.reading = Reading.ofFile().after(Tokenizer.code(before));
  }

  /** Empty if too much is wrong before the caret. */
  static Optional<Probe> at(LiveModel model, Caret caret) {
    Slice slice = caret.slice();
    return Repair.of(
            slice.source().substring(0, caret.start()), slice.head().length(), caret.start())
        .map(before -> new Probe(model, caret, before));
  }

  List<Terminal> expected() {
    return reading.expected();
  }

  /** Asks about each kind of name that can stand here. */
  <T> List<T> ask(Function<Link, List<T>> question) {
    Set<String> sources = new LinkedHashSet<>();
    for (EReference reference :
        expected().stream().map(Terminal::reference).filter(Objects::nonNull).distinct().toList()) {
      Reading named = reading.after(terminal -> terminal.reference() == reference);
      sources.add(completed(before + Terminal.NAME, named));
      if (reference == MapwrightPackage.Literals.REFERENCE__VALUE) {
        // Before a dot, the names of tables are in scope too.
        String access = "." + Terminal.NAME;
        sources.add(
            completed(before + Terminal.NAME + access, named.after(Tokenizer.code(access))));
      }
    }
    return sources.stream()
        .flatMap(source -> model.probe(caret.slice(), source, caret.start(), question).stream())
        .toList();
  }

  /** Keeps as much as it can of what follows, where a view's sources or more members may stand. */
  private String completed(String start, Reading named) {
    List<String> ending = named.ending();
    String rest = caret.rest();
    int lineEnd = rest.indexOf('\n');
    for (String kept : List.of(rest, lineEnd < 0 ? "" : rest.substring(lineEnd))) {

      for (int fillers = 0; fillers <= Math.min(ending.size(), MOST_FILLERS); fillers++) {
        String filling = " " + String.join(" ", ending.subList(0, fillers)) + " ";
        if (named.after(Tokenizer.codeAfter(start, filling + kept)).isComplete()) {
          return start + filling + kept;
        }
      }
    }
    return start + " " + String.join(" ", ending);
  }
}
