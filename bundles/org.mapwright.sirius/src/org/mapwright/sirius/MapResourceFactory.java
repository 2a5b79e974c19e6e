package org.mapwright.sirius;

import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IResourceFactory;
import org.mapwright.language.MwStandaloneSetup;

/** Gives the {@code .mw} files of an Eclipse workspace their resources. */
public final class MapResourceFactory implements Resource.Factory {
  @Override
  public Resource createResource(URI uri) {
    return uri.isPlatformResource()
        ? new MapResource(uri)
        : MwStandaloneSetup.injector().getInstance(IResourceFactory.class).createResource(uri);
  }
}
