package org.mapwright.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mapwright.discovery.Discovery;
import org.mapwright.discovery.text.MapNames;
import org.mapwright.discovery.text.MapText;
import org.mapwright.language.analysis.WholeMap;
import org.mapwright.language.ide.EditorServices;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Refusal;

/**
 * Turns what was discovered into a map.
 *
 * @param name of the map
 * @param target the Target Map that a Source Map is for; null to add an empty one
 * @param input the folder from which a Source Map names its files
 * @param url of the database that a Source Map reads; null if it reads files
 */
public record Import(
    Side side, String name, @Nullable String target, Path input, @Nullable String url) {
  private static final String STAND_IN = "Target";

  /** What the tables become. */
  public enum Side {
    /** The tables of a Source Map. */
    SOURCE,
    /** The structures of a Target Map. */
    TARGET,
    /** Those structures, and business objects that deliver them. */
    PROPOSAL
  }

  /** With the name, the folder and the database that the first place suggests. */
  public static Import of(Side side, List<String> places) {
    String first = places.get(0);
    if (Discovery.isUrl(first)) {
      return new Import(side, side == Side.SOURCE ? "Legacy" : STAND_IN, null, Path.of(""), first);
    }
    Path path = Path.of(first).toAbsolutePath().normalize();
    Path folder = Files.isDirectory(path) ? path : requireNonNull(path.getParent());
    for (String place : places) {
      while (!Discovery.isUrl(place)
          && folder.getParent() != null
          && !Path.of(place).toAbsolutePath().normalize().startsWith(folder)) {
        folder = requireNonNull(folder.getParent());
      }
    }
    Path named =
        Objects.requireNonNullElse((places.size() > 1 ? folder : path).getFileName(), Path.of(""));
    String name = MapNames.capitalised(FileNames.stem(named.toString()), "Imported");
    return new Import(
        side,
        side == Side.SOURCE && name.equalsIgnoreCase(STAND_IN) ? "Legacy" : name,
        null,
        folder,
        null);
  }

  /** The names of the Target Maps in a project that is being edited. */
  public static List<String> targetMaps(EditorServices services) {
    return services.read(
        List.of(),
        model -> model.analysis().maps().targets().stream().map(WholeMap::name).toList());
  }

  /** Each argument that is null leaves its part as it is. */
  public Import with(
      @Nullable String newName, @Nullable String newTarget, @Nullable Path newInput) {
    return new Import(
        side,
        Objects.requireNonNullElse(newName, name),
        newTarget == null ? target : newTarget,
        Objects.requireNonNullElse(newInput, input),
        url);
  }

  public String text(MapText map) {
    if (side != Side.SOURCE) {
      return map.targetMap(name, side == Side.PROPOSAL);
    }
    String forMap =
        Objects.requireNonNullElse(
            target, name.equalsIgnoreCase(STAND_IN) ? "New" + STAND_IN : STAND_IN);
    return map.sourceMap(
        name.equalsIgnoreCase(forMap) ? name + "Source" : name, forMap, target == null, input, url);
  }

  /** Writes a new file, and never over one that is there. */
  public void write(MapText map, Path file) {
    try {
      Files.writeString(file, text(map), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw Refusal.of("cannot write " + file, e);
    }
  }
}
