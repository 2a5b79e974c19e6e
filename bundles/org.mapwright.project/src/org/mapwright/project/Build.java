package org.mapwright.project;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.connectors.StandardConnectors;
import org.mapwright.generator.Generator;
import org.mapwright.language.Workspace;
import org.mapwright.runtime.engine.Engine;

/**
 * Tells this build of Mapwright from any other, whose compiled engines and kept rows may differ.
 */
public final class Build {
  private Build() {}

  public static String id() {
    // In the workbench, each of these is a jar of its own.
    return Stream.of(
            Project.class, Workspace.class, Generator.class, Engine.class, StandardConnectors.class)
        .map(type -> Archives.locationOf(type).toFile())
        .map(jar -> jar.length() + " " + jar.lastModified())
        .collect(Collectors.joining(" "));
  }
}
