package org.mapwright.workbench.widgets;

import java.net.URL;
import java.util.Locale;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.jspecify.annotations.Nullable;
import org.mapwright.language.ide.navigation.Role;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** The bundle's icons, by their file names. Each {@link Role} has one. */
public final class Icons {
  private Icons() {}

  public static String of(Role role) {
    return role.name().toLowerCase(Locale.ROOT);
  }

  public static ImageDescriptor descriptor(String name) {
    Bundle bundle = FrameworkUtil.getBundle(Icons.class);
    URL file = bundle.getEntry("icons/" + name + ".svg");
    return ImageDescriptor.createFromURL(
        file == null ? bundle.getEntry("icons/unknown.svg") : file);
  }

  /** Null for an empty name. The image is shared, and must not be disposed of. */
  public static @Nullable Image image(String name) {
    if (name.isEmpty()) {
      return null;
    }
    ImageRegistry registry = JFaceResources.getImageRegistry();
    String key = "mapwright." + name;
    if (registry.getDescriptor(key) == null) {
      registry.put(key, descriptor(name));
    }
    return registry.get(key);
  }

  /** Something to put in a toolbar or a menu. */
  public static Action action(String text, String icon, Runnable work) {
    return new Action(text, icon.isEmpty() ? null : descriptor(icon)) {
      @Override
      public void run() {
        work.run();
      }
    };
  }
}
