package org.mapwright.language.ide.live;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Remark;
import org.mapwright.language.analysis.Excerpt;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.ide.text.Lines;
import org.mapwright.language.ide.text.Span;
import org.mapwright.language.ide.text.Token;
import org.mapwright.language.ide.text.Tokenizer;
import org.mapwright.model.Declaration;
import org.mapwright.model.MapPart;
import org.mapwright.model.MapwrightPackage;
import org.mapwright.model.Named;
import org.mapwright.model.TopLevel;

/** A slice with its model. It lives for as long as its text stays the same, wherever that moves. */
public final class Piece extends AdapterImpl {
  final Parsed parsed;

  /** The words of its source, in lower case: other pieces matter to it only through these. */
  final Set<String> mentioned;

  /** The names, in lower case, by which other pieces reach it. */
  final Set<String> declared = new HashSet<>();

  /** Null until it has been checked, and again when something that it needs has changed. */
  @Nullable List<Remark> remarks;

  private final List<Link> links;
  private Slice slice;

  Piece(Slice slice, ResourceSet resources, URI uri) {
    this.slice = slice;
    parsed = Parsed.of(slice, resources, uri);
    parsed.resource().eAdapters().add(this);
    links = Link.allIn(parsed.resource());
    mentioned =
        Tokenizer.code(slice.source()).stream()
            .filter(Token::isWord)
            .map(token -> folded(token.name()))
            .collect(Collectors.toSet());
    for (Named named : all(Named.class)) {
      if (named instanceof Declaration || named instanceof TopLevel) {
        declared.add(folded(named.getName()));
      }
    }
  }

  /** Empty for the library. */
  public static Optional<Piece> holding(EObject element) {
    return Optional.ofNullable(
        (Piece) EcoreUtil.getExistingAdapter(element.eResource(), Piece.class));
  }

  /** Where an element of the project is written. */
  public static Span spanOf(EObject element) {
    return holding(element).orElseThrow().span(NodeModelUtils.findActualNodeFor(element));
  }

  /** Where an element's name is written; all of the element if it has none. */
  public static Span nameOf(EObject element) {
    List<INode> names =
        NodeModelUtils.findNodesForFeature(element, MapwrightPackage.Literals.NAMED__NAME);
    return names.isEmpty() ? spanOf(element) : holding(element).orElseThrow().span(names.get(0));
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  public Slice slice() {
    return slice;
  }

  /** Whether it has a syntax error, so that its model may lack some of its text. */
  public boolean isBroken() {
    return parsed.mistake() != null;
  }

  public boolean mentions(String name) {
    return mentioned.contains(folded(name));
  }

  /** Its elements of a type, parents first, without the map that its head repeats. */
  public <T> List<T> all(Class<T> type) {
    List<T> all = new ArrayList<>();
    for (EObject root : parsed.resource().getContents()) {
      all.addAll(Models.within(type, root));
    }
    all.removeIf(element -> element instanceof MapPart && slice.head().length() > 0);
    return all;
  }

  /** What it declares directly in a map: as a rule, one thing. */
  public List<Declaration> declarations() {
    return parsed.resource().getContents().stream()
        .flatMap(file -> Models.only(MapPart.class, file.eContents()).stream())
        .flatMap(map -> map.getDeclarations().stream())
        .toList();
  }

  /** The names in its body that refer to something. */
  public List<Link> links() {
    return links.stream()
        .filter(link -> link.node().getTotalEndOffset() > slice.head().length())
        .toList();
  }

  /** The innermost element at an offset of the file. */
  public Optional<EObject> elementAt(int offset) {
    return Optional.ofNullable(
            NodeModelUtils.findLeafNodeAtOffset(
                parsed.resource().getParseResult().getRootNode(), slice.inSource(offset)))
        .map(NodeModelUtils::findActualSemanticObjectFor);
  }

  public Span span(INode node) {
    return span(node.getOffset(), node.getLength());
  }

  Span span(int offset, int length) {
    int start = slice.inFile(offset);
    int end = length == 0 ? start : slice.inFile(offset + length - 1) + 1;
    return Span.between(slice.body().file(), start, Math.min(end, slice.body().end()));
  }

  void moveTo(Slice place, Lines lines) {
    slice = place;
    int headLines = lines.lineOf(place.head().end()) - lines.lineOf(place.head().offset());
    Excerpt.of(parsed.resource())
        .moveTo(place.body().offset(), lines.lineOf(place.body().offset()) - headLines);
  }

  void forgetLinks() {
    links.forEach(Link::forgetTarget);
    parsed.resource().getErrors().clear();
    parsed.resource().getCache().clear(parsed.resource());
    remarks = null;
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Piece.class;
  }
}
