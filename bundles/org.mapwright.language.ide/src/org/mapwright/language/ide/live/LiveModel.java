package org.mapwright.language.ide.live;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Finding;
import org.mapwright.language.MwStandaloneSetup;
import org.mapwright.language.Remark;
import org.mapwright.language.SourceText;
import org.mapwright.language.Workspace;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.lineage.Lineage;

/**
 * The model of a project's current texts. Not thread-safe, and its elements are good only until the
 * texts change. Each declaration lies in a resource and a map block of its own: {@link Piece} says
 * where an element is written, and {@link Analysis} puts the maps together.
 */
public final class LiveModel {
  private record SourceFile(Lines lines, Supplier<SourceText> text, List<Piece> pieces) {}

  private static final SourceFile ABSENT =
      new SourceFile(new Lines(""), () -> new SourceText("", ""), List.of());

  private final ResourceSet resources =
      MwStandaloneSetup.injector().getInstance(XtextResourceSet.class);
  private final Map<String, SourceFile> files = new TreeMap<>();
  private @Nullable Lineage lineage;
  private long parses;

  /** Makes the model that of these texts, parsing only the declarations that differ. */
  public void follow(Map<String, String> texts) {
    List<Piece> changed = new ArrayList<>();
    for (String file : List.copyOf(files.keySet())) {
      if (!texts.containsKey(file)) {
        changed.addAll(drop(pieces(file)));
        files.remove(file);
      }
    }
    texts.forEach(
        (file, text) -> {
          if (!files.containsKey(file) || !lines(file).text().equals(text)) {
            changed.addAll(replace(file, new Lines(text)));
          }
        });
    if (!changed.isEmpty()) {
      Ripple.spread(changed, pieces());
      resources.eAdapters().removeIf(Analysis.class::isInstance);
      lineage = null;
    }
  }

  /** Keeps the pieces that are unchanged and in the same order; returns the others, old and new. */
  private List<Piece> replace(String file, Lines lines) {
    List<Piece> old = pieces(file);
    Map<String, TreeSet<Integer>> places = new HashMap<>();
    for (int i = 0; i < old.size(); i++) {
      places.computeIfAbsent(old.get(i).slice().source(), source -> new TreeSet<>()).add(i);
    }
    Set<Piece> gone = new LinkedHashSet<>(old);
    List<Piece> changed = new ArrayList<>();
    List<Piece> pieces = new ArrayList<>();
    int kept = -1;
    for (Slice slice : Slicer.slices(file, lines)) {
      Integer place = places.getOrDefault(slice.source(), new TreeSet<>()).higher(kept);
      Piece piece = place == null ? new Piece(slice, resources, uri(file)) : old.get(place);
      kept = place == null ? kept : place;
      if (!gone.remove(piece)) {
        changed.add(piece);
      }
      piece.moveTo(slice, lines);
      pieces.add(piece);
    }
    files.put(
        file,
        new SourceFile(lines, Suppliers.memoize(() -> new SourceText(file, lines.text())), pieces));
    changed.addAll(drop(gone));
    return changed;
  }

  private Collection<Piece> drop(Collection<Piece> pieces) {
    pieces.forEach(piece -> resources.getResources().remove(piece.parsed.resource()));
    return pieces;
  }

  private URI uri(String file) {
    return Workspace.uri(file).appendQuery(Long.toString(parses++));
  }

  public Analysis analysis() {
    return Analysis.of(resources);
  }

  public Lineage lineage() {
    if (lineage == null) {
      lineage = new Lineage(analysis());
    }
    return lineage;
  }

  public Set<String> files() {
    return Collections.unmodifiableSet(files.keySet());
  }

  /** A file that is absent is empty. */
  public Lines lines(String file) {
    return files.getOrDefault(file, ABSENT).lines();
  }

  /** Gives a remark its place in a file. */
  Marker mark(Remark remark, Span span) {
    SourceText text = files.getOrDefault(span.file(), ABSENT).text().get();
    Finding finding =
        text.finding(
            new Remark(
                remark.code(),
                remark.error(),
                remark.message(),
                remark.help(),
                span.offset(),
                span.length()));
    return new Marker(finding, new Span(span.file(), text.offset(finding), finding.length()));
  }

  /** The element as it is written. */
  public String text(EObject element) {
    Span span = Piece.spanOf(element);
    return span.in(lines(span.file()).text());
  }

  public List<Piece> pieces() {
    return files.values().stream().flatMap(file -> file.pieces().stream()).toList();
  }

  public List<Piece> pieces(String file) {
    return files.getOrDefault(file, ABSENT).pieces();
  }

  Optional<Piece> unchecked() {
    return files.values().stream()
        .flatMap(file -> file.pieces().stream())
        .filter(piece -> piece.remarks == null && !piece.isBroken())
        .findFirst();
  }

  /** The pieces that a range touches. */
  public List<Piece> pieces(Span range) {
    return pieces(range.file()).stream()
        .filter(piece -> piece.slice().body().touches(range))
        .toList();
  }

  /** The piece that the character at an offset belongs to; the last one at the file's end. */
  public Optional<Piece> pieceAt(String file, int offset) {
    return pieces(new Span(file, offset, 0)).stream().reduce((earlier, later) -> later);
  }

  /** Asks about the model as it would be after a change of its map files. */
  public <T> T supposing(Change change, Supplier<T> question) {
    Map<String, String> before = new HashMap<>();
    files.forEach((file, content) -> before.put(file, content.lines().text()));
    Map<String, String> after = new HashMap<>(before);
    change.files().forEach(file -> after.put(file, change.applyTo(file, lines(file).text())));
    try {
      follow(after);
      return question.get();
    } finally {
      follow(before);
    }
  }

  /**
   * Asks about the name at an offset of another version of a slice's source. That version is parsed
   * beside the project's pieces and after them, so that it sees them and none of them sees it.
   */
  public <T> List<T> probe(
      Slice slice, String source, int offset, Function<Link, List<T>> question) {
    Analysis own = analysis(); // Before the probe is there, which it must not know.
    URI uri = Workspace.uri(Character.MAX_VALUE + ".mw").appendQuery("probe");
    if (Parsed.read(source, slice, resources, uri) != null) {
      return List.of();
    }
    XtextResource probe = (XtextResource) resources.getResource(uri, false);
    try {
      resources.eAdapters().remove(own);
      return Link.allIn(probe).stream()
          .filter(link -> link.node().getOffset() == offset)
          .findFirst()
          .map(question)
          .orElse(List.of());
    } finally {
      resources.getResources().remove(probe);
      resources.eAdapters().removeIf(Analysis.class::isInstance);
      resources.eAdapters().add(own);
    }
  }
}
