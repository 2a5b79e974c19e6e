package org.mapwright.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mapwright.project.runs.ArchivedRun;
import org.mapwright.runtime.output.OutputFile;
import org.mapwright.runtime.store.Draft;
import org.mapwright.runtime.value.Refusal;

/**
 * All that a project's engines are made of. Texts are by their paths from the project's folder.
 *
 * @param folders the project's own, and then those whose Target Maps it borrows
 * @param libraries the jars under {@code lib}, for hand-written Java
 */
public record ProjectFiles(
    List<Path> folders, Map<String, String> maps, Map<String, String> java, List<Path> libraries) {
  private static final long LARGEST = 16L << 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  public static ProjectFiles read(Path folder, List<Path> borrowed) {
    List<Path> folders = Stream.concat(Stream.of(folder), borrowed.stream()).toList();
    ProjectFiles files =
        new ProjectFiles(folders, new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
    for (Path each : folders) {
      if (!Files.isDirectory(each)) {
        throw new Refusal(each + " is not a folder; a project is a folder of .mw files");
      }
      List<Path> maps = find(each, ".mw");
      if (maps.isEmpty()) {
        throw new Refusal(each + " has no .mw files; `mapwright init DIR` starts a project");
      }
      maps.forEach(file -> files.maps.put(files.pathOf(file), text(file)));
      find(each.resolve("java"), ".java")
          .forEach(file -> files.java.put(files.pathOf(file), text(file)));
      files.libraries.addAll(find(each.resolve("lib"), ".jar"));
    }
    return files;
  }

  public Path folder() {
    return folders.get(0);
  }

  /** Where a run finds a file that a map names: in the first of the folders that has it. */
  public Path locate(String path) {
    return folders.stream()
        .map(each -> each.resolve(path))
        .filter(Files::exists)
        .findFirst()
        .orElse(folder().resolve(path));
  }

  /** The maps that count: of other projects, only the Target Maps do. */
  public Map<String, String> mapsInUse() {
    return Compilation.withoutBorrowedSources(maps);
  }

  /** Whether a path leads into another project. */
  public static boolean isBorrowed(String path) {
    return path.startsWith("../");
  }

  String pathOf(Path file) {
    return folder()
        .toAbsolutePath()
        .normalize()
        .relativize(file.toAbsolutePath().normalize())
        .toString()
        .replace('\\', '/');
  }

  /** Leaves out hidden files and folders, and the folders that Mapwright writes to. */
  static List<Path> find(Path folder, String suffix) {
    List<Path> found = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return found;
    }
    try {
      Files.walkFileTree(
          folder,
          EnumSet.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
              boolean skipped =
                  !inner.equals(folder)
                      && (isHidden(inner)
                          || Files.exists(inner.resolve(".mapwright"))
                          || ArchivedRun.isIn(inner));
              return skipped ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (file.toString().endsWith(suffix) && !isHidden(file)) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw Refusal.of(
          "cannot read " + (e instanceof FileSystemException inner ? inner.getFile() : folder), e);
    }
    Collections.sort(found);
    return found;
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  public static String text(Path file) {
    String text = text(file, StandardCharsets.UTF_8);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** With its byte order mark, if it has one. */
  static String text(Path file, Charset charset) {
    try {
      if (Files.size(file) > LARGEST) {
        throw new Refusal(file + " is larger than 16 MB, which is the limit; split it");
      }
      return Files.readString(file, charset);
    } catch (CharacterCodingException e) {
      throw new Refusal(file + " is not " + charset.name() + "; save it in that encoding", e);
    } catch (IOException e) {
      throw Refusal.of("cannot read " + file, e);
    }
  }

  /** Replaces a file so that it is never seen half written. */
  public static void replace(Path file, String text) {
    replace(file, text.getBytes(StandardCharsets.UTF_8));
  }

  static void replace(Path file, byte[] content) {
    try {
      Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Files.createDirectories(requireNonNull(real.getParent()));
      try (Draft next = Draft.alone(real)) {
        if (Files.exists(real)) {
          Files.copy(
              real,
              next.path(),
              StandardCopyOption.COPY_ATTRIBUTES,
              StandardCopyOption.REPLACE_EXISTING);
        }
        OutputFile.sync(Files.write(next.path(), content));
        next.commit();
      }
    } catch (IOException e) {
      throw Refusal.of("cannot write " + file, e);
    }
  }
}
