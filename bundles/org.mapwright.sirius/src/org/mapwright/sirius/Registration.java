package org.mapwright.sirius;

import org.eclipse.core.runtime.Platform;

/** Sirius creates this when it looks for viewpoints. */
public final class Registration {
  private static final String REGISTRY =
      "org.eclipse.sirius.business.api.componentization.ViewpointRegistry";

  public Registration() throws ReflectiveOperationException {
    Class<?> registry = Platform.getBundle("org.eclipse.sirius").loadClass(REGISTRY);
    registry
        .getMethod("registerFromPlugin", String.class)
        .invoke(
            registry.getMethod("getInstance").invoke(null),
            "org.mapwright.sirius/description/mapwright.odesign");
  }
}
