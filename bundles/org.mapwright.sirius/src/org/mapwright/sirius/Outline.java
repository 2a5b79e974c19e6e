package org.mapwright.sirius;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.mapwright.diagram.Elements;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.model.MapFile;
import org.mapwright.model.MapwrightFactory;

/**
 * The elements of one file that diagrams show, with their attributes. Expressions and references
 * are left out: the services answer for those from the whole project.
 */
final class Outline {
  private final MapFile file = MapwrightFactory.eINSTANCE.createMapFile();
  private final Map<EObject, String> ids = new HashMap<>();

  Outline(String text) {
    Elements elements = new Elements(parse(text).analysis());
    elements.maps().forEach(map -> copy(map, file, elements));
  }

  static LiveModel parse(String text) {
    LiveModel model = new LiveModel();
    model.follow(Map.of("file.mw", text));
    return model;
  }

  private void copy(EObject original, EObject parent, Elements elements) {
    EObject copy = EcoreUtil.create(original.eClass());
    copyAttributes(original, copy);
    list(parent, original.eContainmentFeature()).add(copy);
    ids.put(copy, elements.id(original));
    elements.inside(original).forEach(inner -> copy(inner, copy, elements));
  }

  private static void copyAttributes(EObject from, EObject to) {
    for (EAttribute attribute : from.eClass().getEAllAttributes()) {
      if (!Objects.equals(from.eGet(attribute), to.eGet(attribute))) {
        to.eSet(attribute, from.eGet(attribute));
      }
    }
  }

  @SuppressWarnings("unchecked")
  private static EList<EObject> list(EObject owner, EReference containment) {
    return (EList<EObject>) owner.eGet(containment);
  }

  /** Makes the elements of an earlier text, which had these ids, like those of this one. */
  void mergeInto(MapFile earlier, BiMap<String, EObject> known) {
    merge(file, earlier, known.inverse());
  }

  private void merge(EObject wanted, EObject actual, Map<EObject, String> known) {
    for (EReference containment : wanted.eClass().getEAllContainments()) {
      if (containment.isMany()) {
        List<EObject> merged = match(list(wanted, containment), list(actual, containment), known);
        for (int i = 0; i < merged.size(); i++) {
          copyAttributes(list(wanted, containment).get(i), merged.get(i));
          merge(list(wanted, containment).get(i), merged.get(i), known);
        }
        ECollections.setEList(list(actual, containment), merged);
      }
    }
  }

  /**
   * For each wanted element, the one of that name, the one that was renamed to it, or a new one.
   */
  private List<EObject> match(
      List<EObject> wanted, List<EObject> actual, Map<EObject, String> known) {
    Map<String, EObject> byName = new HashMap<>();
    actual.forEach(element -> byName.put(lastStep(known.get(element)), element));
    Set<String> names =
        wanted.stream().map(element -> lastStep(ids.get(element))).collect(Collectors.toSet());
    List<EObject> merged = new ArrayList<>();
    for (EObject element : wanted) {
      EObject same = byName.get(lastStep(ids.get(element)));
      if (same == null && wanted.size() == actual.size()) {
        EObject there = actual.get(merged.size());
        same =
            there.eClass() == element.eClass() && !names.contains(lastStep(known.get(there)))
                ? there
                : null;
      }
      merged.add(same == null ? EcoreUtil.create(element.eClass()) : same);
    }
    return merged;
  }

  static String lastStep(@Nullable String id) {
    return id == null ? "" : id.substring(id.lastIndexOf('/') + 1);
  }

  /** The ids of elements that have the shape of these. */
  BiMap<String, EObject> identify(MapFile alike) {
    BiMap<String, EObject> found = HashBiMap.create();
    Iterator<EObject> others = alike.eAllContents();
    for (Iterator<EObject> own = file.eAllContents(); own.hasNext() && others.hasNext(); ) {
      found.put(requireNonNull(ids.get(own.next())), others.next());
    }
    return found;
  }
}
