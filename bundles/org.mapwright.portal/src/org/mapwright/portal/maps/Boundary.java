package org.mapwright.portal.maps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mapwright.project.TranslationFile;
import org.mapwright.project.runs.RunArchive;
import org.mapwright.runtime.source.FileNames;
import org.mapwright.runtime.value.Failure;
import org.mapwright.runtime.value.Format;
import org.mapwright.runtime.value.Kind;
import org.mapwright.runtime.value.Refusal;
import org.mapwright.runtime.value.Values;

/** Keeps what people type and upload inside the project, and away from its maps and its code. */
public record Boundary(Catalogue catalogue) {
  private static final List<String> RESERVED =
      List.of("java", "lib", "drivers", "translations", "keys", "published", RunArchive.FOLDER);

  private static final Pattern PLAIN =
      Pattern.compile(
          "[^.~ \\p{Cc}\\p{Cf}/\\\\:*?\"<>|][^\\p{Cc}\\p{Cf}/\\\\:*?\"<>|]{0,119}(?<![. ])");
  private static final Pattern CODE = Pattern.compile("(?i).*\\.(mw|java|class|jar)");

  /** A path from the project's folder that, with all links followed, stays in it. */
  public Path inside(String path) {
    try {
      Path project = project();
      Path real = real(project.resolve(path).normalize());
      if (!real.startsWith(project) || real.equals(project)) {
        throw new Refusal(
            "“" + path + "” is not below the project's folder, so the Portal leaves it alone.");
      }
      return real;
    } catch (InvalidPathException e) {
      throw new Refusal("That is not a path.", e);
    } catch (IOException e) {
      throw Refusal.of("cannot follow " + path, e);
    }
  }

  private Path project() {
    try {
      return catalogue.files().folder().toRealPath();
    } catch (IOException e) {
      throw Refusal.of("cannot find the project's folder", e);
    }
  }

  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null || Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName()).normalize();
  }

  /** A folder that a job may read or write, and that people may upload to. */
  public Path dataFolder(String path) {
    Path folder = inside(path);
    Path project = project();
    for (Path part : project.relativize(folder)) {
      if (!PLAIN.matcher(part.toString()).matches()) {
        throw new Refusal("“" + part + "” is hidden, or is no plain name for a folder.");
      }
    }
    Stream<String> owned =
        Stream.concat(RESERVED.stream(), catalogue.jobs().stream().map(JobCard::keys));
    Stream<String> files =
        Stream.concat(
            Stream.concat(
                catalogue.files().maps().keySet().stream(), catalogue.ownPaths().stream()),
            catalogue.translations().stream()
                .map(Translation::file)
                .filter(Objects::nonNull)
                .map(TranslationFile::path));
    if (owned.anyMatch(other -> isWithin(folder, project.resolve(other)))
        || files.anyMatch(file -> isWithin(project.resolve(file), folder))) {
      throw new Refusal(
          "“" + path + "” holds the project's own files. Choose a folder that is only for data.");
    }
    return folder;
  }

  /** The same, for a path that a person gives. It must mean the same wherever the project lies. */
  public void typedFolder(String path) {
    if (!Stream.of(path.split("/", 0)).allMatch(part -> PLAIN.matcher(part).matches())
        || path.startsWith("/")) {
      throw new Refusal(
          "Give a folder below the project's, with plain names, such as extracts/march.");
    }
    dataFolder(path);
  }

  /** Checks the name or the pattern of a file that a person gives, from a job's input folder. */
  public void typedFile(String input, String path) {
    dataFolder(input);
    if (!Stream.of(path.replaceAll("[*?]", "x").split("/", -1))
        .allMatch(PLAIN.asMatchPredicate())) {
      throw new Refusal("Give a file of the input folder, with a plain name, such as march.csv.");
    }
  }

  /** Some disks do not tell letter cases apart. */
  private static boolean isWithin(Path inner, Path outer) {
    return lower(inner).startsWith(lower(outer));
  }

  private static Path lower(Path path) {
    return Path.of(path.normalize().toString().toLowerCase(Locale.ROOT));
  }

  /** Where an input file of a job is to go. */
  public Path upload(JobCard job, String name) {
    if (!PLAIN.matcher(name).matches()) {
      throw new Refusal("“" + Values.brief(name) + "” is no plain name for a file.");
    }
    boolean declared = job.files().stream().anyMatch(file -> matches(file, name));
    if (CODE.matcher(name).matches() || !(declared || FileNames.isData(name))) {
      throw new Refusal(
          name
              + " is no data file. Upload text, Excel, XML, JSON or Parquet, or a file that the maps name.");
    }
    return dataFolder(job.input()).resolve(name);
  }

  /** The file as it is spelled on the disk, since a run takes another letter case for the same. */
  public static Path inAnyCase(Path file) {
    Path folder = file.getParent();
    if (folder == null || !Files.isDirectory(folder) || Files.exists(file)) {
      return file;
    }
    return FileNames.in(folder).stream()
        .filter(String.valueOf(file.getFileName())::equalsIgnoreCase)
        .findFirst()
        .map(folder::resolve)
        .orElse(file);
  }

  /** Whether a file is one that a table names, perhaps with stars. */
  public static boolean matches(String declared, String name) {
    String pattern =
        Stream.of(declared.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(name).matches();
  }

  /** Checks the value of a parameter, which is in the standard spelling. */
  public void parameter(JobCard.Input parameter, String text) {
    try {
      parameter.type().fit(Format.of(parameter.type().kind(), Format.STANDARD).read(text));
    } catch (Failure failure) {
      throw new Refusal(failure.describe(parameter.name()), failure);
    }
    if (parameter.type().kind() == Kind.TEXT) {
      partOfName(text);
    }
  }

  /** Checks a parameter's text, if the maps could make the name of a file from it. */
  public void partOfName(String text) {
    if (catalogue.computesFileNames() && !text.isEmpty() && !PLAIN.matcher(text).matches()) {
      throw new Refusal(
          "This project builds file names from parameters, so a text must be fit for one: no"
              + " slash, colon or star, and no dot or blank at either end.");
    }
  }
}
