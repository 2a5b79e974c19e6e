package org.mapwright.language.analysis;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.scoping.Scopes;
import org.mapwright.language.types.Typer;
import org.mapwright.model.BusinessObject;

/** All that is worked out about one set of files. Each part is computed once, on demand. */
public final class Analysis extends AdapterImpl {
  private final StandardLibrary library;
  private final Maps maps;
  private @Nullable Jobs jobs;
  private final Shapes shapes = new Shapes(this);
  private final Scopes scopes = new Scopes(this);
  private final Typer types = new Typer(this);
  private final Map<BusinessObject, Dependencies> dependencies = new HashMap<>();
  private @Nullable Usage usage;

  private Analysis(ResourceSet resources) {
    library = new StandardLibrary(resources);
    maps = new Maps(resources);
  }

  public static Analysis of(EObject element) {
    return of(element.eResource().getResourceSet());
  }

  public static Analysis of(ResourceSet resources) {
    Analysis analysis = (Analysis) EcoreUtil.getExistingAdapter(resources, Analysis.class);
    if (analysis == null) {
      analysis = new Analysis(resources);
      resources.eAdapters().add(analysis);
    }
    return analysis;
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Analysis.class;
  }

  public StandardLibrary library() {
    return library;
  }

  public Maps maps() {
    return maps;
  }

  public Jobs jobs() {
    if (jobs == null) {
      jobs = new Jobs(maps);
    }
    return jobs;
  }

  public Shapes shapes() {
    return shapes;
  }

  public Scopes scopes() {
    return scopes;
  }

  public Typer types() {
    return types;
  }

  /** Those within the hierarchy to which the object belongs. */
  public Dependencies dependencies(BusinessObject object) {
    return dependencies.computeIfAbsent(Models.root(object), root -> new Dependencies(root, this));
  }

  public Usage usage() {
    if (usage == null) {
      usage = new Usage(this);
    }
    return usage;
  }
}
