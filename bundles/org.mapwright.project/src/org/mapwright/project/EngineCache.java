package org.mapwright.project;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.store.Sha256;
import org.mapwright.runtime.value.Refusal;

/**
 * Compiled engines, by a hash of all that they are made of. The cache only saves time: where it
 * cannot be read or written, the engines are compiled anew.
 */
final class EngineCache {
  private static final int KEPT = 100;

  private final Path file;

  EngineCache(ProjectFiles files) {
    this(files, "engines");
  }

  /** For something else that is made of the engines alone. */
  EngineCache(ProjectFiles files, String what) {
    file = folder().resolve(hash(files, what) + ".zip");
  }

  static Path folder() {
    String chosen = System.getProperty("mapwright.cache", System.getenv("MAPWRIGHT_CACHE"));
    if (chosen != null && !chosen.isEmpty()) {
      return Path.of(chosen);
    }
    String base = System.getenv("XDG_CACHE_HOME");
    return (base == null || base.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".cache")
            : Path.of(base))
        .resolve("mapwright")
        .resolve("engines");
  }

  private static String hash(ProjectFiles files, String what) {
    try {
      List<Object> parts = new ArrayList<>();
      parts.addAll(List.of(Build.id(), what));
      Stream.of(files.maps(), files.java())
          .forEach(
              texts ->
                  new TreeMap<>(texts).forEach((path, text) -> parts.addAll(List.of(path, text))));
      for (Path library : files.libraries()) {
        parts.add(Sha256.of(library));
      }
      return Sha256.of(parts);
    } catch (IOException e) {
      throw Refusal.of("cannot read the project's libraries", e);
    }
  }

  Optional<Map<String, byte[]>> load() {
    Map<String, byte[]> files = new HashMap<>();
    // The stream verifies each entry's checksum, and the directory that none is missing.
    try (ZipFile directory = new ZipFile(file.toFile());
        ZipInputStream zip =
            new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
      Set<String> listed = directory.stream().map(ZipEntry::getName).collect(Collectors.toSet());
      return files.keySet().equals(listed) ? Optional.of(files) : Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  Map<String, byte[]> store(Map<String, byte[]> files) {
    // Only its owner can read a temporary file.
    try (Draft next =
        new Draft(file, Files.createTempFile(Files.createDirectories(folder()), "next", ".zip"))) {
      Files.write(next.path(), Archives.pack(files));
      next.commit();
      prune();
      return files;
    } catch (IOException e) {
      return files;
    }
  }

  private static void prune() throws IOException {
    Map<Path, FileTime> ages = new HashMap<>();
    try (Stream<Path> entries = Files.list(folder())) {
      for (Path entry :
          entries
              .filter(path -> String.valueOf(path.getFileName()).matches("[0-9a-f]{64}\\.zip"))
              .toList()) {
        ages.put(entry, Files.getLastModifiedTime(entry));
      }
    }
    for (Path old :
        ages.keySet().stream()
            .sorted(Comparator.<Path, FileTime>comparing(ages::get).reversed())
            .skip(KEPT)
            .toList()) {
      Files.deleteIfExists(old);
    }
  }
}
