package org.mapwright.workbench.product;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.mapwright.language.Workspace;
import org.mapwright.workbench.widgets.Background;

/** Starts the workbench, with the project that the command line names. */
public final class Application implements IApplication {
  private static final int MOST_WORKSPACES = 20;
  private static final int REFUSED = 2;

  @Override
  public Object start(IApplicationContext context) throws IOException {
    System.setProperty("mapwright.product", "on");
    Optional<Path> project =
        Stream.of((String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS))
            .limit(1)
            .filter(argument -> !argument.startsWith("-"))
            .findFirst()
            .map(Path::of);
    if (project.filter(folder -> !Files.isDirectory(folder)).isPresent()) {
      return refuse(project.get() + " is not a folder; a project is a folder of .mw files");
    }
    if (!claimWorkspace(Platform.getInstanceLocation())) {
      return refuse("the workspace is in use, or cannot be written; name another with -data DIR");
    }
    // Xtext logs each syntax error, and the editor shows them already.
    Logger.getRootLogger().setLevel(Level.OFF);
    // The language loads while the window is being built.
    Background.run(() -> new Workspace(Map.of("start.mw", "target map Start {}")).check());
    Display display = PlatformUI.createDisplay();
    try {
      int outcome = PlatformUI.createAndRunWorkbench(display, new Advisor(project));
      return outcome == PlatformUI.RETURN_RESTART ? EXIT_RESTART : EXIT_OK;
    } finally {
      display.dispose();
    }
  }

  private static int refuse(String why) {
    System.err.println("error: " + why);
    // Otherwise Eclipse adds a message of its own.
    System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
    return REFUSED;
  }

  /**
   * Eclipse keeps layout and settings in a workspace. Each workbench that is open needs its own.
   */
  private static boolean claimWorkspace(Location location) throws IOException {
    if (location.isSet()) {
      return location.lock();
    }
    for (int number = 1; number <= MOST_WORKSPACES; number++) {
      Path folder =
          Files.createDirectories(
              Path.of(
                  System.getProperty("user.home"),
                  ".mapwright",
                  "workspace" + (number == 1 ? "" : "-" + number)));
      // Equinox takes the path of this URL as it is, and not as encoded.
      if (location.set(new URL("file", "", folder + "/"), true)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void stop() {
    Background.onUi(() -> PlatformUI.getWorkbench().close());
  }
}
