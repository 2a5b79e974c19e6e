package org.mapwright.language.analysis;

import java.util.Comparator;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Where in its file a resource lies. Editors parse each declaration as a resource of its own. */
public final class Excerpt extends AdapterImpl {
  /** By file, then by place. */
  static final Comparator<Resource> ORDER =
      Comparator.<Resource, String>comparing(resource -> resource.getURI().trimQuery().toString())
          .thenComparingInt(resource -> of(resource).offset);

  private int offset;
  private int linesBefore;

  /** Until it is moved, the excerpt is the whole file. */
  public static Excerpt of(Resource resource) {
    Excerpt excerpt = (Excerpt) EcoreUtil.getExistingAdapter(resource, Excerpt.class);
    if (excerpt == null) {
      excerpt = new Excerpt();
      resource.eAdapters().add(excerpt);
    }
    return excerpt;
  }

  public void moveTo(int offset, int linesBefore) {
    this.offset = offset;
    this.linesBefore = linesBefore;
  }

  /** What to add to a line of the resource to get the line of the file. */
  int linesBefore() {
    return linesBefore;
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Excerpt.class;
  }
}
