package org.mapwright.language.scoping;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;
import org.mapwright.language.analysis.Analysis;

/** Presents {@link Scopes} to Xtext. A name is found by hashing, so linking stays linear. */
public class MwScopeProvider extends AbstractMwScopeProvider {
  @Override
  public IScope getScope(EObject context, EReference reference) {
    Names names = Analysis.of(context).scopes().at(context, reference);
    return new AbstractScope(IScope.NULLSCOPE, false) {
      @Override
      protected Iterable<IEObjectDescription> getAllLocalElements() {
        return names.all().stream()
            .map(name -> EObjectDescription.create(QualifiedName.create(name), names.find(name)))
            .toList();
      }

      @Override
      protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
        EObject found = names.find(name.getFirstSegment());
        return found == null ? List.of() : List.of(EObjectDescription.create(name, found));
      }
    };
  }
}
