package org.mapwright.discovery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mapwright.connectors.browse.DataFiles;
import org.mapwright.discovery.inventory.Notice;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Secrets;

/** The files that some places stand for, by their kind. */
final class Inputs {
  private static final int DEEPEST = 12;

  private final Map<InputKind, List<Path>> files = new EnumMap<>(InputKind.class);
  private final List<String> urls = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();

  Inputs(List<String> places) {
    for (String place : places) {
      if (Discovery.isUrl(place)) {
        urls.add(place);
      } else if (Files.isDirectory(Path.of(place))) {
        folder(Path.of(place));
      } else if (Files.exists(Path.of(place))) {
        add(Path.of(place));
      } else {
        throw Refusal.of(
            "cannot read " + Secrets.withoutPasswords(place), new NoSuchFileException(place));
      }
    }
  }

  private void add(Path file) {
    files.computeIfAbsent(InputKind.of(file), kind -> new ArrayList<>()).add(file);
  }

  /**
   * A folder stands for its data files. One with none, such as a database project, stands for all
   * definitions below it.
   */
  private void folder(Path folder) {
    List<Path> data =
        DataFiles.files(folder).stream()
            .filter(file -> InputKind.of(file) == InputKind.DATA)
            .toList();
    if (data.isEmpty()) {
      definitions(folder).forEach(this::add);
      DataFiles.files(folder).forEach(this::add);
      return;
    }
    data.forEach(this::add);
    List<String> others =
        FileNames.in(folder).stream().filter(name -> !data.contains(folder.resolve(name))).toList();
    if (!others.isEmpty()) {
      notices.add(
          Notice.note(
              folder + ": only its data files are read, and not " + String.join(", ", others)));
    }
  }

  private static List<Path> definitions(Path folder) {
    try (Stream<Path> below = Files.walk(folder, DEEPEST)) {
      return below
          .filter(
              file ->
                  InputKind.byName(file).filter(kind -> kind != InputKind.DATA).isPresent()
                      && Files.isRegularFile(file))
          .filter(
              file ->
                  !("/" + folder.relativize(file))
                      .replace('\\', '/')
                      .matches(".*/(\\.[^/]*|bin|obj)(/.*)?"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw Refusal.of("cannot read " + folder, e);
    } catch (UncheckedIOException e) {
      throw Refusal.of("cannot read " + folder, requireNonNull(e.getCause()));
    }
  }

  List<Path> files(InputKind kind) {
    return files.getOrDefault(kind, List.of());
  }

  List<String> urls() {
    return urls;
  }

  List<Notice> notices() {
    return notices;
  }
}
