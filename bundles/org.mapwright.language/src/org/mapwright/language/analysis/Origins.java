package org.mapwright.language.analysis;

import static java.util.Objects.requireNonNull;

import java.util.TreeMap;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Where the parts of a text that Mapwright has put together were written by the user. */
public final class Origins extends AdapterImpl {
  private final TreeMap<Integer, INode> byOffset = new TreeMap<>();

  /** What the user wrote for an element: its own node, unless it is in such a text. */
  public static INode node(EObject element) {
    INode own = NodeModelUtils.getNode(element);
    return EcoreUtil.getExistingAdapter(element.eResource(), Origins.class)
            instanceof Origins origins
        ? origins.at(own.getOffset())
        : own;
  }

  /** The file that the user wrote an element in. */
  public static Resource resource(EObject element) {
    return EcoreUtil.getExistingAdapter(element.eResource(), Origins.class) == null
        ? element.eResource()
        : node(element).getRootNode().getSemanticElement().eResource();
  }

  /** Says that the text from this offset on stands for a node. */
  public void put(int offset, INode original) {
    byOffset.put(offset, original);
  }

  /** Takes in those of another text, which is now part of this one from an offset on. */
  public void putAll(int offset, Origins part) {
    part.byOffset.forEach((at, original) -> put(offset + at, original));
  }

  public INode at(int offset) {
    return requireNonNull(byOffset.floorEntry(offset)).getValue();
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Origins.class;
  }
}
