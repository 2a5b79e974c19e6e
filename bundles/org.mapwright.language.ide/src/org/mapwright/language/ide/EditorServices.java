package org.mapwright.language.ide;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.mapwright.language.ide.assist.CallHint;
import org.mapwright.language.ide.assist.Completion;
import org.mapwright.language.ide.assist.Description;
import org.mapwright.language.ide.assist.Proposal;
import org.mapwright.language.ide.edit.Formatting;
import org.mapwright.language.ide.edit.QuickFixes;
import org.mapwright.language.ide.edit.Rename;
import org.mapwright.language.ide.live.Findings;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.live.Marker;
import org.mapwright.language.ide.live.Session;
import org.mapwright.language.ide.navigation.Fold;
import org.mapwright.language.ide.navigation.NameUse;
import org.mapwright.language.ide.navigation.Occurrence;
import org.mapwright.language.ide.navigation.Occurrences;
import org.mapwright.language.ide.navigation.Symbol;
import org.mapwright.language.ide.navigation.Symbols;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.views.Views;

/**
 * All that an editor asks about one project. Files are named by their paths within the project, and
 * places by offsets in the text that was last set. Answers are plain values, and edits are returned
 * for the front end to apply: it then sets the new text as after any keystroke.
 *
 * <p>Any thread may call anything. Setting a text never waits; a question may have to parse first,
 * so ask none on a UI thread. Broken text and offsets out of range give fewer answers, never an
 * exception. What cannot be done is declined with a {@link Refusal}, worded for the user.
 *
 * <p>For colours as the user types, see {@link Tokenizer}; for findings as the user types, {@link
 * BackgroundCheck}.
 */
public final class EditorServices {
  private final Session session;
  private final JavaSide java;

  /** Creates the services, which tell {@code defects} of any bug that they survive. */
  public EditorServices(JavaSide java, Consumer<Throwable> defects) {
    this.session = new Session(defects);
    this.java = java;
  }

  public void setText(String file, String text) {
    session.setText(file, text);
  }

  public void remove(String file) {
    session.setText(file, null);
  }

  /** The text of each file, as last set. */
  public Map<String, String> texts() {
    return session.texts();
  }

  /** Grows with each change of a text. An answer is stale if this grew since it was asked for. */
  public long version() {
    return session.version();
  }

  /**
   * The errors and warnings of each file, also of those with none. Other questions are answered
   * while this runs, and what it has checked is kept.
   *
   * @throws CancellationException if a text changes meanwhile, or the thread is interrupted
   */
  public Map<String, List<Marker>> findings() {
    long version = session.version();
    boolean more = true;
    while (more) {
      more = session.step(version, false, Findings::checkNext);
    }
    return session.step(
        version,
        Map.of(),
        model -> {
          Map<String, List<Marker>> byFile = new TreeMap<>();
          model.files().forEach(file -> byFile.put(file, new ArrayList<>()));
          Stream.concat(
                  Findings.of(model).stream(),
                  java.missing(model.analysis()).stream().map(it -> Findings.of(model, it)))
              .forEach(marker -> requireNonNull(byFile.get(marker.span().file())).add(marker));
          return byFile;
        });
  }

  /** The fixes for the findings that a range touches, the likeliest first. */
  public List<Change> quickFixes(Span range) {
    return session.read(
        List.of(), model -> new QuickFixes(model, java::missing, java::stub).at(range));
  }

  /**
   * The names in a range with what they stand for, in order: colours to lay over those of the
   * tokens. A name that is spelled like a keyword is among them.
   */
  public List<NameUse> names(Span range) {
    return session.read(List.of(), model -> Occurrences.uses(model, range));
  }

  /** What can be typed at a caret, the best first, narrowed to the word that has been begun. */
  public List<Proposal> complete(String file, int offset) {
    return session.read(List.of(), model -> Completion.at(model, file, offset));
  }

  /** The declaration, type and documentation of the name at an offset. */
  public Optional<Description> hover(String file, int offset) {
    return session.read(
        Optional.empty(), model -> Occurrences.at(model, file, offset).map(Description::of));
  }

  /** The parameters of the call, or the event, whose parentheses hold the caret. */
  public Optional<CallHint> signature(String file, int offset) {
    return session.read(Optional.empty(), model -> CallHint.at(model, file, offset));
  }

  /** Where the name at an offset is declared: more than once for a map or a total. */
  public List<Span> definitions(String file, int offset) {
    return occurrences(file, offset).stream().filter(NameUse::declares).map(NameUse::span).toList();
  }

  /** The declarations and uses, in all files, of what the name at an offset stands for. */
  public List<NameUse> occurrences(String file, int offset) {
    return session.read(
        List.of(),
        model ->
            Occurrences.at(model, file, offset).stream()
                .flatMap(found -> Occurrences.of(model, found.target()).stream())
                .map(Occurrence::use)
                .toList());
  }

  /**
   * The name at an offset, for a front end to offer in its rename dialog.
   *
   * @throws Refusal if there is none, or it cannot be renamed
   */
  public Span renamable(String file, int offset) {
    return session.read(
        new Span(file, offset, 0), model -> Rename.check(model, file, offset).span());
  }

  /**
   * Renames what the name at an offset stands for, in all files.
   *
   * @param name with or without backticks; they are written where they are needed
   * @throws Refusal if that would change what the maps mean
   */
  public Change rename(String file, int offset, String name) {
    return session.change(model -> Rename.to(name, model, file, offset));
  }

  public List<Symbol> outline(String file) {
    return session.read(List.of(), model -> Symbols.outline(model, file));
  }

  /** The project's declarations and fields whose names hold the query's letters in order. */
  public List<Symbol> search(String query) {
    return session.read(List.of(), model -> Symbols.search(model, query));
  }

  /** The blocks and comments of more than one line, by where they start. */
  public List<Fold> folds(String file) {
    return Fold.allIn(file, texts().getOrDefault(file, ""));
  }

  /**
   * Lays a file out, touching only the blanks that differ.
   *
   * @throws Refusal if it has a syntax error
   */
  public Change format(String file) {
    return Formatting.of(file, texts().getOrDefault(file, ""));
  }

  /** The mapping table, the value-set grid, the hierarchy, coverage and lineage. */
  public Views views() {
    return new Views(session);
  }

  /** Asks anything else of the model. Let none of its elements escape the function. */
  public <T> T read(T fallback, Function<LiveModel, T> question) {
    return session.read(fallback, question);
  }

  /**
   * Works out any other edit, with {@link Edits}.
   *
   * @throws Refusal if the function does
   */
  public Change change(Function<LiveModel, Change> edit) {
    return session.change(edit);
  }
}
