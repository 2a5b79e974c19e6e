package org.mapwright.language.ide.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.mapwright.language.analysis.Analysis;
import org.mapwright.language.analysis.Models;
import org.mapwright.language.scoping.Names;
import org.mapwright.model.Named;

/**
 * A name that refers to something.
 *
 * @param index within a list of names; -1 for a single one
 * @param proxy what stood for the target before it was looked up
 */
public record Link(EObject owner, EReference reference, int index, EObject proxy, INode node) {
  /** The links of a resource that has just been parsed. */
  static List<Link> allIn(XtextResource resource) {
    List<Link> links = new ArrayList<>();
    resource
        .getAllContents()
        .forEachRemaining(
            owner -> {
              for (EReference reference : owner.eClass().getEAllReferences()) {
                if (!reference.isContainment()) {
                  collect(owner, reference, links);
                }
              }
            });
    return links;
  }

  private static void collect(EObject owner, EReference reference, List<Link> links) {
    Object value = owner.eGet(reference, false);
    if (value instanceof InternalEList<?> list) {
      for (int i = 0; i < list.size(); i++) {
        links.add(of(owner, reference, i, (InternalEObject) list.basicGet(i)));
      }
    } else if (value instanceof InternalEObject proxy) {
      links.add(of(owner, reference, -1, proxy));
    }
  }

  private static Link of(EObject owner, EReference reference, int index, InternalEObject proxy) {
    LazyLinkingResource resource = (LazyLinkingResource) owner.eResource();
    INode node = resource.getEncoder().decode(resource, proxy.eProxyURI().fragment()).getThird();
    return new Link(owner, reference, index, proxy, node);
  }

  /** Empty if the name is unknown. */
  public Optional<Named> target() {
    Object value = owner.eGet(reference);
    EObject target = (EObject) (index < 0 ? value : ((List<?>) value).get(index));
    return Models.resolved(target) ? Optional.of((Named) target) : Optional.empty();
  }

  /** The name, without backticks. */
  public String name() {
    return NodeModelUtils.getTokenText(node).replace("`", "");
  }

  /** What could stand here. */
  public Names scope() {
    return Analysis.of(owner).scopes().at(owner, reference);
  }

  @SuppressWarnings("unchecked")
  void forgetTarget() {
    if (index < 0) {
      owner.eSet(reference, proxy);
    } else {
      ((InternalEList<EObject>) owner.eGet(reference, false)).setUnique(index, proxy);
    }
  }
}
