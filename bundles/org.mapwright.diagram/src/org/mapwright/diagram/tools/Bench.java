package org.mapwright.diagram.tools;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.mapwright.diagram.Elements;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.language.ide.edit.Edits;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.language.ide.text.Change;
import org.mapwright.language.ide.text.Edit;
import org.mapwright.language.ide.views.Address;
import org.mapwright.language.ide.views.FieldAddress;
import org.mapwright.language.lineage.Coverage;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Export;
import org.mapwright.model.Named;
import org.mapwright.runtime.value.Refusal;

/** What a tool works with, while the texts stand still. */
record Bench(EditorServices services, LiveModel model, Elements elements, Edits edits) {
  Bench(EditorServices services, LiveModel model) {
    this(services, model, new Elements(model.analysis()), new Edits(model));
  }

  EObject editable(String id) {
    EObject element = elements.get(id);
    WholeMap map = model.analysis().maps().find(element);
    if (map == null) {
      throw new Refusal("this belongs to a job; change it in the text");
    }
    if (map.isPublished()) {
      throw new Refusal(
          map.name() + " is published; change it in its own project, and publish again");
    }
    return element;
  }

  static FieldAddress address(EObject block, Named field) {
    BusinessObject object =
        block instanceof Export export
            ? export.getObject()
            : requireNonNull(EcoreUtil2.getContainerOfType(block, BusinessObject.class));
    Address address = new Address(Analysis.of(object).maps().of(object).name(), object.getName());
    return new FieldAddress(address, Coverage.blocks(object).indexOf(block), field.getName());
  }

  List<Export> exports(BusinessObject object) {
    return Models.only(Export.class, Coverage.blocks(object));
  }

  /** The name, with a number if that is needed to set it apart from those of the others. */
  static String free(String name, Collection<? extends EObject> others) {
    Set<String> taken =
        Models.only(Named.class, others).stream()
            .map(other -> Elements.name(other).toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    String free = name;
    for (int n = 2; taken.contains(free.toLowerCase(Locale.ROOT)); n++) {
      free = name + n;
    }
    return free;
  }

  /** Adds members after the last one of some kind, or else at the end. */
  Edit add(EObject owner, Class<? extends EObject> kind, String lines) {
    List<? extends EObject> like = Models.only(kind, owner.eContents());
    return like.isEmpty()
        ? edits.addMembers(owner, List.of(lines))
        : edits.addAfter(like.get(like.size() - 1), lines);
  }

  /** Adds a declaration after the last one of its kind, or else at the end of the map. */
  Change declare(String title, WholeMap map, Class<? extends EObject> kind, String text) {
    List<? extends EObject> like = map.all(kind);
    return new Change(
        title,
        like.isEmpty()
            ? edits.declareIn(map.first(), text)
            : edits.addAfter(like.get(like.size() - 1), "\n" + text));
  }
}
