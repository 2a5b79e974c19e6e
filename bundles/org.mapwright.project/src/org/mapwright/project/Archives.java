package org.mapwright.project;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zip files in memory. */
final class Archives {
  private Archives() {}

  /** The same files give the same bytes. */
  static byte[] pack(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(1);
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** Reads a jar or a folder of classes, as far as the paths are wanted. */
  static Map<String, byte[]> read(Path location, Predicate<String> wanted) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (java.nio.file.FileSystem zip =
        Files.isDirectory(location) ? null : java.nio.file.FileSystems.newFileSystem(location)) {
      Path root = zip == null ? location : zip.getPath("/");
      for (Path file : ProjectFiles.find(root, "")) {
        String path = root.relativize(file).toString().replace('\\', '/');
        if (wanted.test(path)) {
          files.put(path, Files.readAllBytes(file));
        }
      }
    }
    return files;
  }

  /** The jar or folder that a class was loaded from. */
  static Path locationOf(Class<?> type) {
    // Equinox gives the path as it is, and the JDK's loaders give it encoded.
    String path = type.getProtectionDomain().getCodeSource().getLocation().getPath();
    java.io.File plain = new java.io.File(path);
    return plain.exists() ? plain.toPath() : Path.of(java.net.URI.create("file:" + path));
  }
}
