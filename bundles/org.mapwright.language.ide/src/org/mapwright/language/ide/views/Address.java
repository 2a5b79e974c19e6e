package org.mapwright.language.ide.views;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.live.LiveModel;
import org.mapwright.model.BusinessObject;
import org.mapwright.model.Named;

/** An object or a value set, by its name and that of its map. */
public record Address(String map, String name) {
  static Address of(Named element) {
    return new Address(Analysis.of(element).maps().of(element).name(), element.getName());
  }

  static Optional<Address> around(
      Class<? extends Named> type, LiveModel model, String file, int offset) {
    return elementAt(model, file, offset)
        .<Named>map(element -> EcoreUtil2.getContainerOfType(element, type))
        .map(Address::of);
  }

  static Optional<EObject> elementAt(LiveModel model, String file, int offset) {
    return model.pieceAt(file, offset).flatMap(piece -> piece.elementAt(offset));
  }

  Optional<WholeMap> findMap(LiveModel model) {
    return model.analysis().maps().all().stream().filter(it -> it.name().equals(map)).findFirst();
  }

  Optional<BusinessObject> findObject(LiveModel model) {
    return findMap(model).map(found -> found.objectsByName().get(name));
  }
}
