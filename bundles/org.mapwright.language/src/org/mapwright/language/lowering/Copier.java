package org.mapwright.language.lowering;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.Words;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.model.Access;
import org.mapwright.model.Declaration;
import org.mapwright.model.Event;
import org.mapwright.model.MapwrightPackage.Literals;
import org.mapwright.model.Named;
import org.mapwright.model.NamedFormat;
import org.mapwright.model.Parameter;
import org.mapwright.model.Routine;
import org.mapwright.model.RowSource;
import org.mapwright.model.SourceMap;
import org.mapwright.model.Total;
import org.mapwright.model.Value;
import org.mapwright.model.ValueSet;
import org.mapwright.model.ValueSetKind;

/**
 * Copies text from several maps into one, together with all declarations that it names. Of two
 * declarations with one name, the second gets the name of its map in front.
 */
final class Copier {
  private final Analysis analysis;
  private final Map<EObject, String> names = new HashMap<>();
  private final Set<List<Object>> taken = new HashSet<>();
  private final Deque<Declaration> waiting = new ArrayDeque<>();

  Copier(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Makes a declaration known that is not to be copied, as its own text is written. */
  void know(Named declaration) {
    names.put(declaration, declaration.getName());
  }

  boolean has(EObject declaration) {
    return names.containsKey(declaration);
  }

  Set<EObject> declarations() {
    return names.keySet();
  }

  /** The name of a declaration in the new map, which it is then part of. */
  String name(Named declaration) {
    String name = names.get(declaration);
    if (name == null) {
      boolean first = claim(declaration, declaration.getName());
      // Parameters of one name share their value.
      boolean shared = !first && declaration instanceof Parameter;
      name =
          first || shared
              ? declaration.getName()
              : fresh(
                  declaration,
                  analysis.maps().of(declaration).name() + "." + declaration.getName());
      names.put(declaration, name);
      if (!shared) {
        waiting.add((Declaration) declaration);
      }
      // Formats are named by texts, not by references.
      analysis.maps().of(declaration).all(NamedFormat.class).forEach(this::name);
    }
    return name;
  }

  /** A name that nothing of its kind has yet. */
  String fresh(Named like, String wanted) {
    String name = wanted;
    for (int number = 2; !claim(like, name); number++) {
      name = wanted + " " + number;
    }
    return name;
  }

  private boolean claim(Named declaration, String name) {
    Class<?> space =
        Stream.of(RowSource.class, Routine.class, Event.class, NamedFormat.class, Total.class)
            .filter(kind -> kind.isInstance(declaration))
            .<Class<?>>map(kind -> kind)
            .findFirst()
            .orElse(Value.class);
    return taken.add(List.of(space, name.toLowerCase(Locale.ROOT)));
  }

  TracedText copy(EObject element) {
    return copy(element, Map.of());
  }

  /** {@code replaced} has the texts that take the place of some elements within it. */
  TracedText copy(EObject element, Map<EObject, String> replaced) {
    Map<INode, String> texts = new HashMap<>();
    collect(element, replaced, texts);
    TracedText out = new TracedText();
    write(NodeModelUtils.findActualNodeFor(element), texts, out);
    return out;
  }

  private void collect(EObject element, Map<EObject, String> replaced, Map<INode, String> texts) {
    if (replaced.containsKey(element)) {
      texts.put(NodeModelUtils.findActualNodeFor(element), replaced.get(element));
      return;
    }
    if (element instanceof Access access
        && Models.named(access.getReceiver()) instanceof SourceMap) {
      texts.put(NodeModelUtils.findActualNodeFor(element), Words.spell(name(access.getValue())));
      return;
    }
    for (EReference reference : element.eClass().getEAllReferences()) {
      if (!reference.isContainment()) {
        Object value = element.eGet(reference);
        List<?> targets = value instanceof List<?> list ? list : Stream.ofNullable(value).toList();
        for (int i = 0; i < targets.size(); i++) {
          rename(element, reference, i, targets.get(i), texts);
        }
      }
    }
    rename(element, Literals.NAMED__NAME, 0, element, texts);
    if (element.eClass().getEStructuralFeature("format") instanceof EAttribute format
        && element.eGet(format) instanceof String pattern) {
      rename(
          element,
          format,
          0,
          analysis.maps().of(element).named(NamedFormat.class).get(pattern),
          texts);
    }
    element.eContents().forEach(part -> collect(part, replaced, texts));
  }

  private void rename(
      EObject element,
      EStructuralFeature feature,
      int index,
      @Nullable Object target,
      Map<INode, String> texts) {
    if (target instanceof Declaration
        && target instanceof Named named
        && !named.eIsProxy()
        && !name(named).equals(named.getName())) {
      texts.put(
          NodeModelUtils.findNodesForFeature(element, feature).get(index),
          Words.spell(name(named)));
    }
  }

  private static void write(INode node, Map<INode, String> texts, TracedText out) {
    if (texts.containsKey(node)) {
      out.add(node.getTotalOffset() < node.getOffset() ? " " : "").add(texts.get(node), node);
    } else if (node instanceof ICompositeNode parent) {
      parent.getChildren().forEach(child -> write(child, texts, out));
    } else if (((ILeafNode) node).isHidden()) {
      out.add(" ");
    } else {
      // Only a query can have keywords in capitals, and this text may go elsewhere.
      out.add(Words.of(node), node);
    }
  }

  /** The rules for matching that hold for the tables that have been named. */
  String matching() {
    return LoweredMatching.of(names, analysis);
  }

  /** The declarations that have been named, and those that they name in turn. */
  TracedText drain() {
    TracedText out = new TracedText();
    while (!waiting.isEmpty()) {
      Declaration next = waiting.remove();
      out.add(copy(next));
      if (next instanceof ValueSet set
          && set.getKind() == ValueSetKind.TRANSLATION
          && set.getFile() == null
          && !name(set).equals(set.getName())) {
        out.add(" from " + Words.quote(Models.translationFile(set)));
      }
      out.add("\n");
    }
    return out;
  }
}
