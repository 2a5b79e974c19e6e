package org.mapwright.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mapwright.runtime.value.Refusal;

/** The small working project that {@code init} writes. */
public final class Starter {
  private static final List<String> FILES =
      List.of(
          "README.md",
          "gitignore",
          "target.mw",
          "source.mw",
          "jobs.mw",
          "translations/Countries.csv",
          "in/customers.csv",
          "in/orders.csv");

  private Starter() {}

  /** Writes nothing if any of the files, or any map, is there already. */
  public static void write(Path folder) {
    Optional<Path> taken =
        Stream.concat(
                ProjectFiles.find(folder, ".mw").stream(),
                FILES.stream().filter(Starter::isNeeded).map(folder::resolve).filter(Files::exists))
            .findFirst();
    if (taken.isPresent()) {
      throw new Refusal(taken.get() + " is there already; choose an empty folder");
    }
    for (String name : FILES) {
      Path file = folder.resolve(name.equals("gitignore") ? ".gitignore" : name);
      try (InputStream in =
          requireNonNull(Starter.class.getResourceAsStream("starter/" + name), name)) {
        if (!Files.exists(file)) {
          Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
          Files.copy(in, file);
        }
      } catch (IOException e) {
        throw Refusal.of("cannot write " + file, e);
      }
    }
  }

  /** A new repository may have the others already. */
  private static boolean isNeeded(String name) {
    return !name.equals("README.md") && !name.equals("gitignore");
  }
}
